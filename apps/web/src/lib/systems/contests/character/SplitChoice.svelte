<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    isAdvised,
    splitsOf,
    type Attribute,
    type Attributes,
  } from '@riposte/engine/systems/contests';
  import { Chip } from '$lib';
  import { ATTRIBUTE_USES } from '../glossary.ts';

  type Props = {
    pair: [Attribute, Attribute];
    total: number;
    attributes: Attributes;
    chosen: string;
  };
  let { pair, total, attributes, chosen = $bindable() }: Props = $props();
  const name = $props.id();

  const shown = $derived(pair.map((attribute) => attributes[attribute]));
  const [first, second] = $derived(pair.map(capitalised));
</script>

<fieldset class="stack tight">
  <legend>
    You rolled <strong class="accent">{total}</strong> for {first} and {second}. A 6 costs 7.
  </legend>
  <div class="split">
    {#each splitsOf(total) as split (split.join())}
      <Chip
        type="radio"
        {name}
        aria-label="{first} {split[0]}, {second} {split[1]}"
        checked={split.join() === shown.join()}
        onchange={() => (chosen = split.join())}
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
  {#if !isAdvised(shown)}
    <p class="small accent">A 4 or better in each pair is wise, but it is your choice.</p>
  {/if}
</fieldset>

<style>
  .split > :global(.chip) {
    padding-inline: 0;
  }
</style>
