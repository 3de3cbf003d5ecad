<script lang="ts">
  import { CONTESTS, openContest, stakesOf, type Contest } from '@riposte/engine/systems/contests';
  import { Opener, Term } from '$lib';
  import FightHeading from '$lib/fight/FightHeading.svelte';
  import JustBefore from '../chain/JustBefore.svelte';
  import LinkCard from '../chain/LinkCard.svelte';
  import Reveal from '../chain/Reveal.svelte';
  import Standoff from '../chain/Standoff.svelte';
  import { RULES } from '../glossary.ts';
  import { useContests } from '../table.ts';
  import OrderStrip from './OrderStrip.svelte';
  import Outcome from './Outcome.svelte';
  import Tally from './Tally.svelte';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();

  const { chain, outcome } = $derived(contest);
  const open = $derived(openContest(contest));
  // The last reveal stays up while the next bids are made.
  const revealed = $derived(chain?.contests.findLast(({ winner }) => winner));
</script>

<FightHeading kind={CONTESTS[contest.kind].label} />

{#if outcome}
  <Outcome {contest} {outcome} />
{:else if !open}
  <OrderStrip {contest} />
  <Tally {contest} />
{/if}

{#if chain && revealed}
  {#key `${chain.id} ${revealed.link}`}<Reveal contest={revealed} compact={Boolean(open)} />{/key}
{/if}
{#if open}<Standoff {contest} {open} />{/if}
{#if chain}
  {const isUnderWay = $derived(chain.resolved || chain.contests.length > 0)}
  {#if isUnderWay}
    <p class="eyebrow">
      <Term rule={RULES.chain}>{chain.resolved ? 'What happened' : 'The chain'}</Term>
    </p>
  {/if}
  <ol class="stack tight" aria-label="The chain">
    {#each chain.links as link, index (`${chain.id} ${index}`)}<LinkCard
        {chain}
        {link}
        {index}
      />{/each}
  </ol>
  {#if !isUnderWay}<JustBefore />{/if}
{/if}

{#if !outcome}
  <div class="spread">
    <p class="small muted">
      At stake: <bdi>{stakesOf(contest)}</bdi>
      {#if contest.pressure}<Term rule={RULES.pressure}>Pressure {contest.pressure}</Term>{/if}
    </p>
    {#if table.isNarrator}
      <Opener class="quiet fixed" load={() => import('./ContestMenu.svelte')} props={{ contest }}>
        Change or end…
      </Opener>
    {/if}
  </div>
{/if}
