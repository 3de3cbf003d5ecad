<!-- A simple contest whose dice are out and whose bids are not. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    CONTEST_ROLES,
    drawWinner,
    energyOf,
    leadOf,
    type ChainContest,
    type Contest,
    type ContestRole,
  } from '@riposte/engine/systems/contests';
  import { joined, Pips } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import { playsOnly, useContests } from '../table.ts';
  import { ownBids } from './own-bid.svelte.ts';

  let { contest, open }: { contest: Contest; open: ChainContest } = $props();
  const table = useContests();
  const bids = ownBids(table);

  const result = $derived({ ...known(contest.chain), kind: 'chain' });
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
    if (!step.energy[role]) return table.say('No energy to bid');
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

<div role="group" aria-label="The dice">
  <ResultCard {result} isBrief reworded={{ verdict: summary, reason: '' }}>
    {#snippet under(index)}
      {const role = $derived(known(CONTEST_ROLES[index]))}
      {const { id } = $derived(open[role].who)}
      <Pips
        value={energyOf(table.play, id)}
        of={table.play.characters[id]?.baseEnergy ?? 0}
        label={table.say('energy')}
      />
      <p class="small">{joined([sealOf(role), notesOn(role)])}</p>
    {/snippet}
  </ResultCard>
</div>
