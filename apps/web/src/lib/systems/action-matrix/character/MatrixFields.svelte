<!-- Every rating on a sheet, for the narrator, who is not held to the array. -->
<script lang="ts">
  import {
    CELLS,
    SAVE_NAMES,
    SAVES,
    specialisationIn,
    type Matrix,
  } from '@riposte/engine/systems/action-matrix';
  import Select from '$lib/forms/Select.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import DieSelect from './DieSelect.svelte';
  import { placeOptions, useMatrix } from '../table.ts';

  let { matrix = $bindable() }: { matrix: Matrix } = $props();
  const table = useMatrix();
  const { actions, approaches } = $derived(table.setup);
  const freeCell = $derived(CELLS.find((cell) => !specialisationIn(matrix, cell)));
</script>

<div class="thirds">
  {#each actions as label, place (place)}<DieSelect
      {label}
      bind:die={matrix.actions[place]}
    />{/each}
  {#each approaches as label, place (place)}<DieSelect
      {label}
      bind:die={matrix.approaches[place]}
    />{/each}
  {#each SAVES as save (save)}
    <DieSelect label={SAVE_NAMES[save]} optional={save === 'plot'} bind:die={matrix.saves[save]} />
  {/each}
</div>
{#each matrix.specialisations as placed, index (placed)}
  <div class="split">
    <CellSelect label="Specialisation {index + 1}" bind:cell={placed.cell} />
    <DieSelect
      label="Its die"
      optional
      bind:die={
        () => placed.die,
        (die) => (die ? (placed.die = die) : matrix.specialisations.splice(index, 1))
      }
    />
  </div>
{/each}
{#if freeCell !== undefined}
  <button type="button" onclick={() => matrix.specialisations.push({ cell: freeCell, die: 6 })}>
    Add a specialisation
  </button>
{/if}
{#each matrix.stars as star, index (index)}
  <div class="split">
    <Select
      label="Star {index + 1}"
      options={placeOptions([...actions, ...approaches])}
      bind:value={star.quality}
    />
    <TextField label="Its Lore" bind:value={star.lore} />
  </div>
{/each}

<style>
  .thirds {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
