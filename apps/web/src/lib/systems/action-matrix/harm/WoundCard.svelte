<!-- The cells of the latest wound. Those that chance took land one after another. -->
<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import { cellName, CELLS, isMarked } from '@riposte/engine/systems/action-matrix';
  import type { Wounding } from '@riposte/engine/systems/action-matrix';
  import { useMatrix } from '../table.ts';

  let { wounding }: { wounding: Wounding } = $props();
  const table = useMatrix();

  const { name, number, picked, drawn } = $derived(wounding);
  const character = $derived(characterIn(table.play, wounding.character));
  const fresh = $derived([...picked, ...drawn]);
</script>

<article class="card one-line" aria-label="Wound">
  <div class="grid" aria-hidden="true">
    {#each CELLS as cell (cell)}
      <i
        class={{ old: isMarked(character, cell), fresh: fresh.includes(cell) }}
        style:--turn={drawn.indexOf(cell) + 1}
      ></i>
    {/each}
  </div>
  <div>
    <h2 class="bad"><bdi>{name}</bdi> takes wound {number}</h2>
    <ul class="small">
      {#each fresh as cell (cell)}
        <li style:--turn={drawn.indexOf(cell) + 1}>
          {cellName(table.setup, cell)}
          <span class="muted">{drawn.includes(cell) ? 'drawn' : 'picked'}</span>
        </li>
      {/each}
    </ul>
  </div>
</article>

<style>
  h2 {
    font-size: 1.15rem;
  }
  .grid {
    display: grid;
    flex: none;
    grid-template-columns: repeat(6, 1rem);
    gap: 2px;
  }
  i {
    height: 1rem;
    border-radius: 3px;
    background: var(--control);
  }
  .old {
    background: color-mix(in srgb, var(--foe) 30%, var(--foe-ground));
  }
  .fresh {
    background: var(--foe);
    animation: land 300ms calc(var(--turn) * 280ms) backwards;
  }
  li {
    animation: appear 300ms calc(var(--turn) * 280ms) backwards;
  }
  @keyframes land {
    from {
      background: var(--control);
    }
    50% {
      scale: 1.5;
    }
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
