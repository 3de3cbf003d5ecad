<script lang="ts">
  import {
    attributeName,
    isAdvised,
    splitsOf,
    usesOf,
    type Attribute,
    type Attributes,
  } from '@riposte/engine/systems/contests';
  import { Chip } from '$lib';
  import { useContests } from '../table.ts';

  type Props = {
    pair: [Attribute, Attribute];
    total: number;
    attributes: Attributes;
    chosen: string;
  };
  let { pair, total, attributes, chosen = $bindable() }: Props = $props();
  const table = useContests();
  const name = $props.id();

  const shown = $derived(pair.map((attribute) => attributes[attribute]));
  const [first, second] = $derived(pair.map((one) => attributeName(table.setup, one)));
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
        <strong>{attributeName(table.setup, attribute)} {attributes[attribute]}</strong>
        <p class="small muted">{usesOf(table.setup, attribute)}</p>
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
