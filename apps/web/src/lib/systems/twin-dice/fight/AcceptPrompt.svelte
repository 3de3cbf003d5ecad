<script lang="ts">
  import { Question } from '$lib';
  import { Send, type PromptOf } from '../table.ts';

  let { prompt }: { prompt: PromptOf<'accept'> } = $props();
</script>

<Question text="Everyone has declared">Change any attempt with its pencil</Question>
<Send large primary key="n" command={{ type: 'acceptDeclarations', prompt: prompt.id }}>
  Accept all and roll
</Send>
