<script lang="ts">
  import { capitalised, known } from '@riposte/engine';
  import { splitsOf, type Attribute, type Attributes } from '@riposte/engine/systems/contests';
  import { onMount } from 'svelte';
  import { Chip } from '$lib';
  import { ATTRIBUTE_USES } from '../glossary.ts';

  type Props = { pair: [Attribute, Attribute]; total: number; attributes: Attributes };
  let { pair, total, attributes = $bindable() }: Props = $props();
  const name = $props.id();

  const splits = $derived(splitsOf(total));
  const chosen = $derived(pair.map((attribute) => attributes[attribute]));
  const [first, second] = $derived(pair.map(capitalised));
  const isAdvised = (split: number[]) => Math.max(...split) >= 4;
  const choose = (split: [number, number]) => ([attributes[pair[0]], attributes[pair[1]]] = split);

  onMount(() => void choose(known(splits.slice(Math.floor(splits.length / 2)).find(isAdvised))));
</script>

<fieldset class="stack tight">
  <legend>
    You rolled <strong class="accent">{total}</strong> for {first} and {second}. A 6 costs 7.
  </legend>
  <div class="split">
    {#each splits as split (split.join())}
      <Chip
        type="radio"
        {name}
        aria-label="{first} {split[0]}, {second} {split[1]}"
        checked={split.join() === chosen.join()}
        onchange={() => choose(split)}
      >
        {split.join(' · ')}
      </Chip>
    {/each}
  </div>
  <div class="split">
    {#each pair as attribute (attribute)}
      <div>
        <strong>{capitalised(attribute)} {attributes[attribute]}</strong>
        <p class="small muted">{ATTRIBUTE_USES[attribute]}</p>
      </div>
    {/each}
  </div>
  {#if !isAdvised(chosen)}
    <p class="small accent">A 4 or better in each pair is wise, but it is your choice.</p>
  {/if}
</fieldset>

<style>
  .split > :global(.chip) {
    padding-inline: 0;
  }
</style>
