<script lang="ts">
  import type { Question } from '@riposte/engine/systems/contests';
  import ActionPrompt from './chain/ActionPrompt.svelte';
  import BidPrompt from './chain/BidPrompt.svelte';
  import SupportPrompt from './chain/SupportPrompt.svelte';
  import { useContests, type PromptOf } from './table.ts';
  import WindowPrompt from './chain/WindowPrompt.svelte';

  let { prompt }: { prompt: PromptOf<Question['kind']> } = $props();
  const table = useContests();
  const { contest } = $derived(table.play);
</script>

{#if contest}
  {#if prompt.kind === 'window'}
    <WindowPrompt {prompt} {contest} />
  {:else if prompt.kind === 'bid'}
    <BidPrompt {prompt} {contest} />
  {:else if prompt.kind === 'support'}
    <SupportPrompt {prompt} {contest} />
  {:else}
    <ActionPrompt {prompt} {contest} />
  {/if}
{/if}
