<script lang="ts">
  import { topOf, type Chain } from '@riposte/engine/systems/contests';
  import Term from '$lib/ui/Term.svelte';
  import { RULES } from '../glossary.ts';
  import LinkCard from './LinkCard.svelte';

  let { chain }: { chain: Chain } = $props();
  const top = $derived(topOf(chain));
</script>

{#if chain.resolved || chain.contests.length}
  <p class="eyebrow">
    <Term rule={RULES.chain}>{chain.resolved ? 'What happened' : 'The chain'}</Term>
  </p>
{/if}
<ol class="stack tight" aria-label="The chain">
  {#each chain.links as link, index (`${chain.id} ${index}`)}
    <LinkCard {chain} {link} {index} isTop={index === top} />
  {/each}
</ol>
