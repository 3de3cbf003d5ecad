<script lang="ts">
  import { DICE } from '@riposte/engine/systems/action-matrix';

  let { label, pool = $bindable() }: { label: string; pool: number[] } = $props();
  const MOST_DICE = 20;
</script>

<fieldset class="stack tight">
  <legend>{label}: tap one to take it out</legend>
  <div class="row">
    {#each pool as sides, index (index)}
      <button
        class="primary"
        aria-label="Take out a d{sides}"
        onclick={() => pool.length > 1 && pool.splice(index, 1)}
      >
        d{sides}
      </button>
    {/each}
  </div>
  <div class="tiles" data-repeats>
    {#each DICE as sides (sides)}
      <button
        aria-label="Add a d{sides}"
        disabled={pool.length >= MOST_DICE}
        onclick={() => pool.push(sides)}
      >
        +d{sides}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  .row,
  .tiles {
    --tile: 4rem;
    gap: 0.25rem;
  }
  button {
    padding-inline: 0.3rem;
  }
</style>
