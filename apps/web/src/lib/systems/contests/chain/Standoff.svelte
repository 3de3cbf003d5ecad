<!-- A simple contest whose dice are out and whose bids are not. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    CONTEST_ROLES,
    drawWinner,
    energyOf,
    leadOf,
    textOf,
    totalOf,
    type ChainContest,
    type Contest,
    type ContestRole,
  } from '@riposte/engine/systems/contests';
  import { Die, isolated, joined, Name, Pips } from '$lib';
  import { playsOnly, useContests } from '../table.ts';
  import { ownBids } from './own-bid.svelte.ts';

  let { contest, open }: { contest: Contest; open: ChainContest } = $props();
  const table = useContests();
  const bids = ownBids(table);

  const own = $derived(CONTEST_ROLES.find((role) => table.runs(open[role].who.id)));
  const viewpoint = $derived(own ?? 'contester');
  const summary = $derived.by(() => {
    const lead = leadOf(open, viewpoint);
    const place = lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;
    const draw = drawWinner(open.actor.who, open.contester.who) === viewpoint ? 'win' : 'lose';
    return playsOnly(table, open[viewpoint].who.id)
      ? `You are ${place} and ${draw} a draw.`
      : `${open[viewpoint].who.name} is ${place} and ${draw}s a draw.`;
  });

  function sealOf(role: ContestRole): string {
    const { step } = contest;
    if (step.kind !== 'bids') return '';
    if (!step.energy[role]) return 'No energy to bid';
    if (!step.sealed.includes(role)) return `Bidding 0 to ${step.energy[role]}…`;
    const amount = bids.sealed(open[role].who.id);
    return amount === undefined ? `Sealed: 0 to ${step.energy[role]}` : `You sealed ${amount}`;
  }

  function notesOn(role: ContestRole): string {
    const { faces, support, entered } = open[role];
    const taunt = faces.length > 1 && `taunted: ${faces.join(' and ')}`;
    return joined([taunt, support === 'rerolled' && 'rerolled', entered && 'entered']);
  }
</script>

<div class="stack tight" role="group" aria-label="The dice">
  <div class="split">
    {#each CONTEST_ROLES as role (role)}
      {const { who, die, face, attribute, score } = $derived(open[role])}
      <div class="card stack centred">
        <strong class="clipped"><Name name={who.name} /></strong>
        <p class="small muted clipped">
          {textOf(contest.chain?.links[role === 'actor' ? open.link - 1 : open.link] ?? {})}
        </p>
        <p class="one-line">
          <Die sides={die} {face} tone={who.role === 'foe' ? 'foe' : 'text'} size={2.1} />
          <span class="small">+ {capitalised(attribute)} {score} =</span>
          <strong>{totalOf(open[role])}</strong>
        </p>
        <Pips
          value={energyOf(table.play, who.id)}
          of={table.play.characters[who.id]?.baseEnergy ?? 0}
          label="energy"
        />
        <p class="small muted">{sealOf(role)}</p>
        {#if notesOn(role)}<p class="small muted">{notesOn(role)}</p>{/if}
      </div>
    {/each}
  </div>
  <strong class="centred">{isolated(summary)}</strong>
</div>

<style>
  .card {
    gap: 0.15rem;
    padding: 0.55rem 0.4rem;
  }
  .one-line {
    gap: 0.25rem;
    font-size: 1.2rem;
    white-space: nowrap;
  }
  @media (width < 22rem) {
    .one-line {
      gap: 0.15rem;
      font-size: 1rem;
    }
    .one-line .small {
      font-size: 0.75rem;
    }
  }
  @media (width >= 62rem) {
    .card {
      gap: 0.5rem;
      padding: 1rem;
    }
  }
</style>
