<!-- A sheet is also the controller: a tap on a cell or a save puts that roll in the dock. -->
<script lang="ts">
  import {
    cellOf,
    diceNamed,
    isFighting,
    isQuick,
    matrixOf,
    qualityName,
    SAVE_NAMES,
    SAVES,
    type Character,
    type Test,
  } from '@riposte/engine/systems/action-matrix';
  import { tick } from 'svelte';
  import HandOver from '$lib/cast/HandOver.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Term from '$lib/ui/Term.svelte';
  import { percent } from '$lib/ui/text.ts';
  import DescribeDialog from './DescribeDialog.svelte';
  import { beginRoll } from '../checks/draft.ts';
  import { RULES } from '../glossary.ts';
  import Kit from './Kit.svelte';
  import SheetGrid from './SheetGrid.svelte';
  import SheetRulings from './SheetRulings.svelte';
  import { chanceOf, stateOf, useMatrix } from '../table.ts';
  import TruthButton from '../lore/TruthButton.svelte';
  import TruthCards from '../lore/TruthCards.svelte';

  let { character }: { character: Character } = $props();
  const table = useMatrix();

  const { ratings, hits, starPoints, gold } = $derived(character);
  const matrix = $derived(matrixOf(character));
  const isMine = $derived(table.mayActFor(character.id));
  const mayRoll = $derived(isMine && !character.out);
  const maySave = $derived(mayRoll && (table.isNarrator || !isFighting(table.play, character.id)));
  const test = $derived(table.draft?.character === character.id ? table.draft.test : undefined);
  const cell = $derived(test && cellOf(test));
  const truths = $derived(table.campaign.journal.filter(({ about }) => about?.id === character.id));
  let sheet: HTMLElement;

  // The dock grows when a roll is put in it, and could cover what was tapped.
  $effect(() => {
    if (test)
      void tick().then(() =>
        sheet?.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' }),
      );
  });
  const begin = (test: Test) => beginRoll(table, character, test);
</script>

<div class="sheet stack" role="group" aria-label="{character.name}'s sheet" bind:this={sheet}>
  {#if table.isNarrator}<div class="stack screen-only"><SheetRulings {character} /></div>{/if}
  <!-- On screen the roster and the header say this. -->
  <p class="print-only">
    {#if isQuick(ratings)}
      Rolls {diceNamed(ratings.dice)} for everything. Hits taken: {hits} of {ratings.toughness}.
    {:else}
      Star points: {starPoints}. Gold star points: {gold}.
    {/if}
  </p>
  {#if matrix}
    <SheetGrid
      {character}
      chosen={cell === undefined ? [] : [cell]}
      onpick={mayRoll ? (cell) => begin({ cell }) : undefined}
    />
    {#if stateOf(character).length}
      <p class="small state">
        {[...stateOf(character), ...(character.treated ? ['treated since resting'] : [])].join(
          ' · ',
        )}
      </p>
    {/if}

    <div class="stack tight">
      <p class="eyebrow"><Term rule={RULES.saves} /></p>
      <div class="saves">
        {#each SAVES as save (save)}
          {const die = $derived(matrix.saves[save])}
          <button
            class="two-line"
            disabled={!maySave || !die}
            aria-pressed={!!test && 'save' in test && test.save === save}
            onclick={() => begin({ save })}
          >
            {SAVE_NAMES[save]}<small>
              {die ? `d${die} · ${percent(chanceOf(character, { save }))}` : 'none'}
            </small>
          </button>
        {/each}
      </div>
    </div>

    <div class="stack tight">
      <p class="eyebrow"><Term rule={RULES.stars} /></p>
      {#each matrix.stars as { quality, lore } (quality)}
        <p>
          <strong class="star">★ <bdi>{qualityName(table.setup, quality)}</bdi></strong>
          <bdi class="told">{lore}</bdi>
        </p>
      {/each}
    </div>
    <Kit {character} />
  {/if}

  {#if truths.length}
    <div class="stack tight">
      <p class="eyebrow"><Term rule={RULES.truths} /></p>
      <TruthCards entries={truths} />
    </div>
  {/if}
  <div class="split screen-only">
    <TruthButton about={character.id} />
    {#if isMine && !table.isNarrator}
      <Opener>
        Name and stars
        {#snippet dialog(onclose)}<DescribeDialog {character} {onclose} />{/snippet}
      </Opener>
    {/if}
  </div>
  {#if table.isNarrator}<HandOver character={character.id} />{/if}
</div>

<style>
  .sheet {
    margin-bottom: 0.75rem;
  }
  .state {
    color: var(--foe);
    text-align: center;
  }
  .saves {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.25rem;
  }
  .saves button {
    font-size: 0.78rem;
    opacity: 1;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 2.5px var(--decision-text);
  }
  .star {
    color: var(--decision-text);
    font-size: 0.88rem;
  }
  .told {
    font-size: 1rem;
  }
</style>
