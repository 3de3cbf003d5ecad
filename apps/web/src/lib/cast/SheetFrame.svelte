<!-- A character's sheet: the system's own part, with what can be done to any character. -->
<script lang="ts">
  import { controllerOf } from '@riposte/engine';
  import type { ComponentProps } from 'svelte';
  import PilotSettings from '$lib/autopilot/PilotSettings.svelte';
  import Belongings from '$lib/belongings/Belongings.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import AboutButton from '$lib/met/AboutButton.svelte';
  import SpotlightButton from '$lib/spotlight/SpotlightButton.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import { summaryOf } from './characters.ts';
  import FightButton from './FightButton.svelte';

  let { character, paper }: ComponentProps<typeof Belongings> = $props();
  const table = useTable();
  const { Sheet, SheetActions, loadEditDialog, rollsFromSheets, hasParties } = table.screens;

  // The narrator opens a long sheet mostly for its buttons.
  const hasActionsOnTop = table.isNarrator && rollsFromSheets;
  const seats = $derived(Object.values(table.campaign.seats).filter(({ watching }) => !watching));
</script>

{#snippet actions()}
  {#if table.mayActFor(character.id)}
    <div class={['tiles screen-only', { compact: hasActionsOnTop }]}>
      {#if SheetActions}<SheetActions {character} />{/if}
      {#if table.isNarrator && !hasParties}<FightButton {character} />{/if}
      {#if table.isNarrator}<SpotlightButton character={character.id} />{/if}
      <Opener load={loadEditDialog} props={{ character }}>Edit</Opener>
    </div>
  {/if}
{/snippet}

<div class="stack" role="group" aria-label="{character.name}'s sheet">
  {#if hasActionsOnTop}{@render actions()}{/if}
  <Sheet {character} />
  {#if character.role !== 'hazard' || character.notes?.length}<Belongings
      {character}
      {paper}
    />{/if}
  {#if !hasActionsOnTop}{@render actions()}{/if}
  {#if table.mayActFor(character.id) && !summaryOf(table, character).isThing}
    <PilotSettings {character} />
  {/if}
  <AboutButton {character} />
  {#if table.isNarrator && !summaryOf(table, character).isThing}
    <div class="screen-only">
      <Choice
        label="Played by"
        options={namedOptions(seats)}
        bind:value={
          () => controllerOf(table.campaign, character.id),
          (seat) => table.send({ type: 'handCharacter', character: character.id, seat })
        }
      />
    </div>
  {/if}
</div>

<style>
  .tiles {
    --tile: 9rem;
  }
  .compact {
    --tile: 3.8rem;
    gap: 0.25rem;
  }
  .compact > :global(button) {
    font-size: 0.82rem;
  }
</style>
