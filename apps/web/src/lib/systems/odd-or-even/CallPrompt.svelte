<script lang="ts">
  import type { Prompt } from '@riposte/engine';
  import { Question } from '$lib';
  import { Send } from './table.ts';

  let { prompt }: { prompt: Prompt } = $props();
</script>

<Question text="{prompt.who} is dared">Nobody sees your call until the die is rolled.</Question>
<div class="split">
  <Send large command={{ type: 'sealCall', prompt: prompt.id, call: 'odd' }}>Odd</Send>
  <Send large command={{ type: 'sealCall', prompt: prompt.id, call: 'even' }}>Even</Send>
</div>
