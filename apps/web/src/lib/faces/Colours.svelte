<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { capitalised, COLOURS, type Colour } from '@riposte/engine';
  import { HUES } from './Face.svelte';

  let { colour = $bindable() }: { colour: Colour } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="unseen">Colour</legend>
  <div>
    {#each COLOURS as value (value)}
      <label class="chip" title={capitalised(value)} style:background={HUES[value]}>
        <input type="radio" {name} {value} aria-label={capitalised(value)} bind:group={colour} />
        {#if value === colour}<Check size={22} strokeWidth={3} color="white" />{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.3rem;
  }
  label {
    min-width: 0;
    padding: 0;
    forced-color-adjust: none;
  }
  label > :global(svg) {
    pointer-events: none;
  }
</style>
