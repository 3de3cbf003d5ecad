<!-- The turn of someone who is about to follow the narrator's order. -->
<script lang="ts">
  import type { Character, Intent } from '@riposte/engine/systems/contests';
  import { isolated, Question } from '$lib';
  import ClockBar from '$lib/dock/ClockBar.svelte';
  import { Send, useContests } from '../table.ts';
  import { cueTold } from './wording.ts';

  let { actor, intent, prompt }: { actor: Character; intent: Intent; prompt: string } = $props();
  const table = useContests();
</script>

<Question text="{actor.name} follows your order" />
<p class="told clipped">{isolated(cueTold(table.view, actor, intent))}</p>
<ClockBar />
<div class="split">
  <Send key="b" command={{ type: 'dropCues' }}>Take it back</Send>
  <Send key="enter" command={{ type: 'act', prompt, ...intent }}>Now</Send>
</div>
