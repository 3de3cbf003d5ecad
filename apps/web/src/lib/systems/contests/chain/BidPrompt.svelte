<script lang="ts">
  import { known } from '@riposte/engine';
  import { partyEnergy, partyOf, pressureIn, worthOfBid } from '@riposte/engine/systems/contests';
  import { Button, Chip, Question, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { isOwnNpc, playsOnly, useContests, type PromptOf } from '../table.ts';
  import DiceInBrief from './DiceInBrief.svelte';
  import { ownBids } from './own-bid.svelte.ts';

  let { prompt }: { prompt: PromptOf<'bid'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));
  const bids = ownBids(table);

  const discarded = $derived(bids.discarded(prompt.character));
  const pressure = $derived(pressureIn(contest));
  // The narrator bids several times a round, so a tap on the number is the seal.
  const isAtOnce = $derived(isOwnNpc(table, prompt));
  let amount = $state<number>();
  const all = $derived(partyEnergy(table.play, known(partyOf(contest, prompt.character))));

  function worth(bid: number): string {
    const beats = worthOfBid(table.play, prompt.role, bid);
    return typeof beats === 'number' ? `beats ${beats}` : beats;
  }

  async function seal(amount?: number) {
    if (amount === undefined) return;
    const { id, character } = prompt;
    bids.note(character, amount);
    if (!(await table.send({ type: 'sealBid', prompt: id, amount }))) bids.note(character);
  }
</script>

<Question text={playsOnly(table, prompt.character) ? 'Your bid' : `${prompt.who} bids`}>
  {#if amount === all}
    <strong class="bad">Your party's last {table.say('energy')}</strong>
  {:else if discarded !== undefined}
    <strong class="accent">Your {discarded} was discarded. Bid again</strong>
  {:else if isAtOnce}
    A tap seals it{pressure ? `. Losing costs ${pressure} more` : ''}{#if all <= prompt.most}. <strong
        class="bad"
      >
        {all} is their party's last
      </strong>{/if}
  {:else}
    <Term rule={RULES.bid}>
      {pressure ? `Always spent. Losing costs ${pressure} more` : 'Spent win or lose'}
    </Term>
  {/if}
</Question>
<DiceInBrief role={prompt.role} />
<div
  class={['bids', { few: prompt.most < 10 }]}
  role={isAtOnce ? 'group' : 'radiogroup'}
  aria-label={table.say('Energy to bid')}
>
  {#each { length: prompt.most + 1 }, bid (bid)}
    {const key = $derived(bid < 10 ? String(bid) : undefined)}
    {#if isAtOnce}
      <Button hint={worth(bid)} {key} onclick={() => seal(bid)}><strong>{bid}</strong></Button>
    {:else}
      <Chip
        type="radio"
        name="bid"
        hint={worth(bid)}
        {key}
        checked={bid === amount}
        onchange={() => (amount = bid)}
      >
        <strong>{bid}</strong>
      </Chip>
    {/if}
  {/each}
</div>
{#if !isAtOnce}
  <Button primary large key="enter" disabled={amount === undefined} onclick={() => seal(amount)}>
    {amount === undefined ? 'Choose a bid' : table.say(`Seal ${amount} energy`)}
  </Button>
{/if}

<style>
  .bids {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(var(--touch), 100% / 8), 1fr));
    gap: 0.25rem;
  }
  .few {
    grid-template-columns: repeat(5, 1fr);
  }
  .bids > :global(*) {
    min-height: 3rem;
    padding-inline: 0;
    border-radius: 0.6rem;
  }
  .bids > :global(::after) {
    display: none;
  }
  .bids :global(small) {
    font-size: 0.69rem;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }
  @media (width >= 62rem) {
    .bids:not(.few) {
      grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
      gap: 0.2rem;
    }
  }
</style>
