<!-- Chooses a site, then its mood. No value leaves both to the scene's words. -->
<script lang="ts">
  import {
    isPlace,
    LOOKS,
    MOODS,
    partsOf,
    placeAt,
    SITES,
    suggestPlace,
    type Site,
  } from '@riposte/engine/places';
  import { useTable } from '../table/live-table.svelte.ts';
  import PlaceTile from './PlaceTile.svelte';

  let {
    value = $bindable(),
    title,
    text,
  }: { value?: string; title?: string; text?: string } = $props();
  const table = useTable();
  const id = $props.id();

  const { look } = $derived(table.campaign);
  const suggested = $derived(suggestPlace({ look, title, text }));
  const shown = $derived(partsOf(isPlace(value) ? value : suggested));
  const sites = $derived([...new Set([...LOOKS[look].sites, ...(Object.keys(SITES) as Site[])])]);

  function showChosen(list: HTMLElement) {
    const tile = list.querySelector(':checked')?.parentElement;
    list.scrollTop = (tile?.offsetTop ?? 0) - 40;
  }
</script>

<fieldset>
  <legend>Place</legend>
  <div class="sites tiles" {@attach (list) => void requestAnimationFrame(() => showChosen(list))}>
    <PlaceTile
      label="Automatic"
      place={suggested}
      name="{id}site"
      checked={!isPlace(value)}
      onchange={() => (value = undefined)}
    />
    {#each sites as site (site)}
      {const checked = $derived(isPlace(value) && site === shown.site)}
      {const place = $derived(placeAt(site, checked ? [shown.mood] : []))}
      <PlaceTile
        label={SITES[site].name}
        {place}
        name="{id}site"
        {checked}
        onchange={() => (value = place)}
      />
    {/each}
  </div>
</fieldset>
<fieldset>
  <legend>Mood</legend>
  <div class="moods">
    {#each SITES[shown.site].moods as mood (mood)}
      {const place = $derived(placeAt(shown.site, [mood]))}
      <PlaceTile
        label={MOODS[mood]}
        {place}
        name="{id}mood"
        checked={mood === shown.mood}
        onchange={() => (value = place)}
      />
    {/each}
  </div>
</fieldset>

<style>
  /* Half a row shows below the second, to say that there is more. */
  .sites {
    position: relative;
    grid-auto-rows: 4.5rem;
    max-height: 12.5rem;
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
    scroll-padding: 0.25rem;
  }
  .sites > :global(*) {
    aspect-ratio: auto;
  }
  .moods {
    display: grid;
    grid-auto-columns: minmax(0, 8rem);
    grid-auto-flow: column;
    gap: 0.4rem;
  }
</style>
