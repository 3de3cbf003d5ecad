<!-- Every rating on a sheet, for the narrator, who is not held to the array. -->
<script lang="ts">
  import { CELLS, SAVE_NAMES, SAVES } from '@riposte/engine/systems/action-matrix';
  import { specialisationIn, type Matrix } from '@riposte/engine/systems/action-matrix';
  import { Button } from '$lib';
  import Select from '$lib/forms/Select.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import { placeOptions, useMatrix } from '../table.ts';
  import DieSelect from './DieSelect.svelte';

  let { matrix = $bindable() }: { matrix: Matrix } = $props();
  const table = useMatrix();
  const { specialisations, stars } = $derived(matrix);
  const qualities = $derived(placeOptions([...table.setup.actions, ...table.setup.approaches]));
  const cell = $derived(CELLS.find((cell) => !specialisationIn(matrix, cell)));
</script>

<div class="tiles" style:--tile="30%">
  {#each ['actions', 'approaches'] as const as list (list)}
    {#each table.setup[list] as label, place (place)}
      <DieSelect {label} bind:die={matrix[list][place]} />
    {/each}
  {/each}
  {#each SAVES as save (save)}
    <DieSelect
      label={table.say(SAVE_NAMES[save])}
      optional={save === 'plot'}
      bind:die={matrix.saves[save]}
    />
  {/each}
</div>
{#each specialisations as placed, index (placed)}
  {const rate = (die?: number) => (die ? (placed.die = die) : specialisations.splice(index, 1))}
  <div class="split">
    <CellSelect label="Specialisation {index + 1}" bind:cell={placed.cell} />
    <DieSelect label="Its die" optional bind:die={() => placed.die, rate} />
  </div>
{/each}
{#if cell !== undefined}
  <Button onclick={() => specialisations.push({ cell, die: 6 })}>Add a specialisation</Button>
{/if}
<div class="split">
  {#each stars as star, index (index)}
    <Select label="Star {index + 1}" options={qualities} bind:value={star.quality} />
  {/each}
</div>
