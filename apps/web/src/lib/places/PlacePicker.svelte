<!-- Chooses a place, then its mood. No value leaves the choice to the scene's words, if they are given. -->
<script lang="ts">
  import {
    isPlace,
    MOODS,
    partsOf,
    placeAt,
    placeOf,
    SITES,
    type Place,
    type Site,
  } from '@riposte/engine/places';
  import Choice from '../forms/Choice.svelte';
  import { addressOf, gradientOf } from './art.ts';

  let {
    value = $bindable(),
    title,
    text,
  }: { value?: string; title?: string; text?: string } = $props();
  const name = $props.id();

  const suggested = $derived(placeOf({ title, text }));
  const chosen = $derived(isPlace(value) ? partsOf(value) : undefined);
  const sites = Object.keys(SITES) as Site[];
</script>

{#snippet tile(label: string, place: Place, checked: boolean, onchange: () => void)}
  <label style:background={gradientOf(place)}>
    <img src={addressOf(place)} alt="" loading="lazy" decoding="async" />
    <input type="radio" {name} {checked} {onchange} />
    <span>{label}</span>
  </label>
{/snippet}

<fieldset>
  <legend>Place</legend>
  <div class="tiles">
    {@render tile('Automatic', suggested, !chosen, () => (value = undefined))}
    {#each sites as site (site)}
      {@const isChosen = site === chosen?.site}
      {@const place = placeAt(site, chosen && isChosen ? [chosen.mood] : [])}
      {@render tile(SITES[site].name, place, isChosen, () => (value = place))}
    {/each}
  </div>
</fieldset>
{#if chosen}
  <Choice
    label="Mood"
    options={SITES[chosen.site].moods.map((mood) => ({
      value: placeAt(chosen.site, [mood]),
      label: MOODS[mood].name,
    }))}
    bind:value
  />
{/if}

<style>
  label {
    position: relative;
    overflow: hidden;
    aspect-ratio: 3 / 2;
    border-radius: 0.5rem;
  }
  img,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  input {
    z-index: 1;
    opacity: 0;
    cursor: pointer;
  }
  span {
    position: absolute;
    inset: auto 0 0;
    padding: 0.1rem 0.4rem;
    background: var(--veil);
    font-size: 0.78rem;
  }
  label:has(:checked) {
    outline: 2px solid var(--decision-text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  :checked + span {
    background: var(--decision);
    color: var(--on-decision);
    font-weight: 700;
  }
</style>
