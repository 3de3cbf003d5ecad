<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    bidBeats,
    energyOf,
    openContest,
    opponentOf,
    partyEnergy,
    partyOf,
  } from '@riposte/engine/systems/contests';
  import { Button, Chip, Question, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { useContests, type PromptOf } from '../table.ts';
  import { ownBids } from './own-bid.svelte.ts';

  let { prompt }: { prompt: PromptOf<'bid'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
  const bids = ownBids(table);

  const open = $derived(known(openContest(contest)));
  const theirMost = $derived(energyOf(table.play, open[opponentOf(prompt.role)].who.id));
  let amount = $state<number>();
  const emptiesParty = $derived(
    amount === partyEnergy(table.play, known(partyOf(contest, prompt.character))),
  );

  function worth(bid: number): string {
    const beats = bidBeats(open, prompt.role, bid);
    if (beats < 0) return 'loses';
    return beats >= theirMost ? 'certain' : `beats ${beats}`;
  }

  async function seal() {
    if (amount === undefined) return;
    const { id, character } = prompt;
    bids.note(character, amount);
    if (!(await table.send({ type: 'sealBid', prompt: id, amount })))
      bids.note(character, undefined);
  }
</script>

<Question text={table.isNarrator ? `${prompt.who} bids` : 'Your bid'}>
  {#if emptiesParty}
    <strong class="bad">Your party's last energy</strong>
  {:else}
    <Term rule={RULES.bid}>Spent win or lose</Term>
  {/if}
</Question>
<div class={['bids', { few: prompt.most < 10 }]} role="radiogroup" aria-label="Energy to bid">
  {#each { length: prompt.most + 1 }, bid (bid)}
    <Chip
      type="radio"
      name="bid"
      hint={worth(bid)}
      key={bid < 10 ? bid : undefined}
      checked={bid === amount}
      onchange={() => (amount = bid)}
    >
      <strong>{bid}</strong>
    </Chip>
  {/each}
</div>
<Button primary large key="enter" disabled={amount === undefined} onclick={seal}>
  {amount === undefined ? 'Choose a bid' : `Seal ${amount} energy`}
</Button>

<style>
  .bids {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(var(--touch), 100% / 8), 1fr));
    gap: 0.25rem;
  }
  .few {
    grid-template-columns: repeat(5, 1fr);
  }
  .bids :global(.chip) {
    min-height: 3rem;
    padding-inline: 0;
    border-radius: 0.6rem;
  }
  .bids :global(.chip::after) {
    display: none;
  }
  .bids :global(small) {
    font-size: 0.66rem;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }
  @media (width >= 62rem) {
    .bids:not(.few) {
      grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
      gap: 0.2rem;
    }
  }
</style>
