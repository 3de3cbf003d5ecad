<!-- The six saves of a sheet being dealt. -->
<script lang="ts">
  import { SAVE_NAMES, SAVES } from '@riposte/engine/systems/action-matrix';
  import { Die } from '$lib';
  import { SAVE_USES } from '../glossary.ts';
  import { useMatrix } from '../table.ts';

  let { dice, onpick }: { dice: (number | undefined)[]; onpick(place: number): void } = $props();
  const table = useMatrix();
</script>

<div>
  {#each SAVES as save, place (save)}
    {const sides = $derived(dice[place])}
    <button class="two-line" onclick={() => onpick(place)}>
      {table.say(SAVE_NAMES[save])}<small>{table.say(SAVE_USES[save])}</small>
      <span>
        {#if sides}<Die {sides} size={2} tone="friend" />{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: repeat(3, 1fr) / 1fr 1fr;
    gap: 0.4rem;
    /* As tall as the grid, so that nothing moves between steps. */
    min-height: calc(7 * var(--touch) + 12px);
  }
  span {
    height: 2rem;
    margin-top: 0.25rem;
  }
</style>
