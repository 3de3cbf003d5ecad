<script lang="ts">
  import { CONTESTS, openContest, type Contest } from '@riposte/engine/systems/contests';
  import Opener from '$lib/ui/Opener.svelte';
  import Term from '$lib/ui/Term.svelte';
  import ChainStack from '../chain/ChainStack.svelte';
  import ContestMenu from './ContestMenu.svelte';
  import { RULES } from '../glossary.ts';
  import JustBefore from '../chain/JustBefore.svelte';
  import OrderStrip from './OrderStrip.svelte';
  import Outcome from './Outcome.svelte';
  import Reveal from '../chain/Reveal.svelte';
  import Standoff from '../chain/Standoff.svelte';
  import { useContests } from '../table.ts';
  import Tally from './Tally.svelte';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();

  const { chain, outcome } = $derived(contest);
  const open = $derived(openContest(contest));
  // The last reveal stays up while the next bids are made.
  const revealed = $derived(chain?.contests.findLast(({ winner }) => winner));
  const moment = $derived(`${chain?.contests.length} ${revealed?.link} ${Boolean(outcome)}`);

  let top = $state<HTMLElement>();
  $effect(() => {
    if (moment && !table.isNewcomer) top?.closest('section')?.scrollTo({ top: 0 });
  });
</script>

<div class="title spread" bind:this={top}>
  <h2 dir="auto">{contest.title}</h2>
  <span class="badge">{CONTESTS[contest.kind].label} · Round {contest.round}</span>
</div>

{#if outcome}<Outcome {contest} {outcome} />{:else if !open}<OrderStrip {contest} /><Tally
    {contest}
  />{/if}

{#if chain && revealed}
  {#key `${chain.id} ${revealed.link}`}<Reveal contest={revealed} compact={Boolean(open)} />{/key}
{/if}
{#if open}<Standoff {contest} {open} />{/if}
{#if chain}<ChainStack {chain} />{/if}
{#if chain && !chain.resolved && !chain.contests.length}<JustBefore />{/if}

{#if !outcome}
  <div class="terms spread">
    <p class="small muted">
      At stake: <bdi>{contest.stakes}</bdi>
      {#if contest.pressure}<Term rule={RULES.pressure}>Pressure {contest.pressure}</Term>{/if}
    </p>
    {#if table.isNarrator}
      <Opener class="quiet">
        Change or end…
        {#snippet dialog(onclose)}<ContestMenu {contest} {onclose} />{/snippet}
      </Opener>
    {/if}
  </div>
{/if}

<style>
  h2 {
    font-size: 1.6rem;
  }
  .terms > :global(button) {
    flex: none;
  }
  /* A phone's header already says this. */
  @media (width < 62rem) {
    .title {
      display: none;
    }
  }
</style>
