<script lang="ts">
  import { capitalised, known } from '@riposte/engine';
  import { splitsOf, type Attribute } from '@riposte/engine/systems/contests';
  import { onMount } from 'svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { ATTRIBUTE_USES } from '../glossary.ts';

  let {
    pair,
    total,
    split = $bindable(),
  }: { pair: [Attribute, Attribute]; total: number; split: [number, number] } = $props();
  const name = $props.id();

  const splits = $derived(splitsOf(total));
  const [first, second] = $derived([capitalised(pair[0]), capitalised(pair[1])]);
  const isAdvised = (values: number[]) => Math.max(...values) >= 4;

  onMount(() => {
    split = known(splits.slice(Math.floor(splits.length / 2)).find(isAdvised));
  });
</script>

<fieldset class="stack tight">
  <legend>You rolled <strong>{total}</strong> for {first} and {second}. A 6 costs 7.</legend>
  <div class="split">
    {#each splits as option (option.join())}
      <Chip
        type="radio"
        {name}
        aria-label="{first} {option[0]}, {second} {option[1]}"
        checked={option.join() === split.join()}
        onchange={() => (split = option)}
      >
        {option[0]} · {option[1]}
      </Chip>
    {/each}
  </div>
  <div class="split">
    {#each pair as attribute, index (attribute)}
      <div>
        <strong>{capitalised(attribute)} {split[index]}</strong>
        <p class="small muted">{ATTRIBUTE_USES[attribute]}</p>
      </div>
    {/each}
  </div>
  {#if !isAdvised(split)}<p class="small advice">
      A 4 or better in each pair is wise, but it is your choice.
    </p>{/if}
</fieldset>

<style>
  .split {
    gap: 0.35rem;
  }
  .split > :global(.chip) {
    padding-inline: 0;
  }
  legend strong,
  .advice {
    color: var(--decision-text);
  }
</style>
