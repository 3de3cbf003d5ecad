<script lang="ts">
  import { isOwnNpc, useContests, type PromptOf } from '../table.ts';
  import ActionPrompt from './ActionPrompt.svelte';
  import { later } from '../later.ts';

  let { prompt }: { prompt: PromptOf<'turn'> } = $props();
  const table = useContests();
  const NpcTurn = later('NpcTurn');
  const Asking = $derived(isOwnNpc(table, prompt) ? NpcTurn : ActionPrompt);
</script>

<Asking {prompt} />
