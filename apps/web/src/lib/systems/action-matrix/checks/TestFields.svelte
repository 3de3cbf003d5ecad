<!-- A cell or a save. -->
<script lang="ts">
  import { actionOf, approachOf, cellAt, type Test } from '@riposte/engine/systems/action-matrix';
  import { Choice } from '$lib';
  import { placeOptions, saveOptions, useMatrix } from '../table.ts';

  let { test = $bindable() }: { test: Test } = $props();
  const table = useMatrix();
</script>

<div class="stack">
  {#if 'cell' in test}
    {const { cell } = $derived(test)}
    <Choice
      label="Action"
      options={placeOptions(table.setup.actions)}
      bind:value={
        () => actionOf(cell), (action) => (test = { cell: cellAt(action, approachOf(cell)) })
      }
    />
    <Choice
      label="Approach"
      options={placeOptions(table.setup.approaches)}
      bind:value={
        () => approachOf(cell), (approach) => (test = { cell: cellAt(actionOf(cell), approach) })
      }
    />
  {:else}
    {const { save } = $derived(test)}
    <Choice
      label="Save"
      options={saveOptions(table.setup)}
      bind:value={() => save, (save) => (test = { save })}
    />
  {/if}
</div>

<style>
  /* Six to choose from, in two even rows. */
  div :global(fieldset .row > .chip) {
    flex-basis: 30%;
    font-size: 0.88rem;
  }
</style>
