<!-- A sheet is also the controller: a tap on a cell or a save puts that roll in the dock. -->
<script lang="ts">
  import { isFighting } from '@riposte/engine';
  import { cellOf, diceNamed, isQuick } from '@riposte/engine/systems/action-matrix';
  import { qualityName, SAVE_NAMES, SAVES } from '@riposte/engine/systems/action-matrix';
  import type { Character, Test } from '@riposte/engine/systems/action-matrix';
  import { tick } from 'svelte';
  import { Button, percent, Term } from '$lib';
  import { beginRoll } from '../checks/draft.ts';
  import { RULES } from '../glossary.ts';
  import TruthButton from '../lore/TruthButton.svelte';
  import TruthCards from '../lore/TruthCards.svelte';
  import { chanceOf, stateOf, useMatrix } from '../table.ts';
  import { Kit } from './kit-parts.ts';
  import SheetGrid from './SheetGrid.svelte';

  let { character }: { character: Character } = $props();
  const table = useMatrix();

  const { id, ratings, hits, starPoints, gold, out, treated } = $derived(character);
  const mayRoll = $derived(table.mayActFor(id) && !out);
  const maySave = $derived(mayRoll && (table.isNarrator || !isFighting(table.play, id)));
  const test = $derived(table.draft?.character === id ? table.draft.test : undefined);
  const cell = $derived(test && cellOf(test));
  const truths = $derived(table.campaign.journal.filter(({ about }) => about?.id === id));
  const begin = (test: Test) => beginRoll(table, character, test);

  // The dock grows when a roll is put in it, and could cover what was tapped.
  function keepInSight(sheet: HTMLElement) {
    const pressed = () => sheet.querySelector('[aria-pressed=true]');
    if (test) void tick().then(() => pressed()?.scrollIntoView({ block: 'nearest' }));
  }
</script>

<!-- On screen the roster and the header say what is printed here. -->
{#if isQuick(ratings)}
  <p class="print-only">
    Rolls {diceNamed(ratings.dice)} for everything. Hits taken: {hits} of {ratings.toughness}.
  </p>
{:else}
  <p class="print-only">Star points: {starPoints}. {table.say('Gold star points')}: {gold}.</p>
  <div class="stack tight" {@attach keepInSight}>
    <SheetGrid
      {character}
      chosen={cell === undefined ? [] : [cell]}
      onpick={mayRoll ? (cell) => begin({ cell }) : undefined}
    />
    {#if stateOf(table.setup, character).length}
      <p class="small bad centred">
        {stateOf(table.setup, character).join(' · ')}{treated ? ' · treated since resting' : ''}
      </p>
    {/if}

    <p class="eyebrow"><Term rule={RULES.saves} /></p>
    <div class="tiles" style:--tile="30%">
      {#each SAVES as save (save)}
        {const die = $derived(ratings.saves[save])}
        <Button
          hint={die ? `d${die} · ${percent(chanceOf(character, { save }))}` : 'none'}
          disabled={!maySave || !die}
          aria-pressed={!!test && 'save' in test && test.save === save}
          onclick={() => begin({ save })}
        >
          {table.say(SAVE_NAMES[save])}
        </Button>
      {/each}
    </div>

    <p class="eyebrow"><Term rule={RULES.stars} /></p>
    {#each ratings.stars as { quality, lore } (quality)}
      <p>
        <strong class="small accent">★ <bdi>{qualityName(table.setup, quality)}</bdi></strong>
        <bdi class="told small">{lore}</bdi>
      </p>
    {/each}
  </div>
  <Kit {character} />
{/if}

{#if truths.length}
  <p class="eyebrow"><Term rule={RULES.truths} /></p>
  <TruthCards entries={truths} />
{/if}
<div class="split screen-only"><TruthButton about={id} /></div>

<style>
  .eyebrow {
    margin-top: 0.35rem;
  }
  .tiles > :global(button) {
    font-size: 0.78rem;
    opacity: 1;
  }
  .tiles > :global([aria-pressed='true']) {
    box-shadow: 0 0 0 2.5px var(--decision-text);
  }
</style>
