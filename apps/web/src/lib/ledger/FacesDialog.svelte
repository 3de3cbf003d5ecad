<!-- Puts right a slip in entering real dice. -->
<script lang="ts">
  import type { ThrowIn } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { FormDialog, NumberField } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  interface Props {
    result: string;
    index: number;
    thrown: ThrowIn;
    onclose(): void;
    ondone(): void;
  }
  let { result, index, thrown, onclose, ondone }: Props = $props();
  const table = useTable();
  const faces = $state(untrack(() => [...thrown.faces]));

  async function submit() {
    const problem = await table.attempt({ type: 'correctFaces', result, index, faces });
    if (!problem) ondone();
    return problem;
  }
</script>

<FormDialog title="What {thrown.name} rolled" action="Correct the dice" {submit} {onclose}>
  <div class="tiles">
    {#each thrown.dice as sides, die (die)}
      <NumberField label="Die {die + 1}, a d{sides}" min={1} max={sides} bind:value={faces[die]} />
    {/each}
  </div>
  <p class="muted">The result is read again, and everyone sees the correction.</p>
</FormDialog>

<style>
  .tiles {
    --tile: 9rem;
  }
</style>
