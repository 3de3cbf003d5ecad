<script lang="ts">
  import { openContest, stakesOf, type Contest } from '@riposte/engine/systems/contests';
  import { Term } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import LinkCard from '../chain/LinkCard.svelte';
  import Standoff from '../chain/Standoff.svelte';
  import { RULES } from '../glossary.ts';
  import { later } from '../later.ts';

  let { contest }: { contest: Contest } = $props();
  const [Outcome, JustBefore] = [later('Outcome'), later('JustBefore')];

  const { chain, outcome } = $derived(contest);
  const open = $derived(openContest(contest));
  // The last reveal stays up while the next bids are made.
  const revealed = $derived(chain?.contests.findLast(({ winner }) => winner));
</script>

{#if outcome}
  <Outcome {contest} {outcome} />
{/if}

{#if chain && revealed}
  {const result = $derived({ ...chain, kind: 'chain', contests: [revealed] })}
  <ResultCard {result} label="The reveal" isBrief={Boolean(open)} />
{/if}
{#if open}<Standoff {contest} {open} />{/if}
{#if chain}
  {const isUnderWay = $derived(chain.resolved || chain.contests.length > 0)}
  {#if isUnderWay}
    <p class="eyebrow">
      <Term rule={RULES.chain}>{chain.resolved ? 'What happened' : 'The chain'}</Term>
    </p>
  {:else}
    <JustBefore />
  {/if}
  <ol class="stack tight" aria-label="The chain">
    {#each chain.links as link, index (`${chain.id} ${index}`)}<LinkCard
        {chain}
        {link}
        {index}
      />{/each}
  </ol>
{/if}
{#if !outcome && (contest.pressure || !chain)}
  <p class={['small muted', { 'narrow-only': !contest.pressure }]}>
    At stake: <bdi>{stakesOf(contest)}</bdi>
    {#if contest.pressure}<Term rule={RULES.pressure}>Pressure {contest.pressure}</Term>{/if}
  </p>
{/if}
