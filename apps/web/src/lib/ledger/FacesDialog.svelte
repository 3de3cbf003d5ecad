<!-- Puts right a slip in entering real dice. -->
<script lang="ts">
  import { diceShown, type ThrowIn } from '@riposte/engine';
  import { FormDialog, keepDraft, NumberField } from '$lib';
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
  const draft = keepDraft(
    () => `faces.${result}.${index}`,
    () => ({ dice: diceShown(thrown.dice, thrown.faces) }),
  );
  const { dice } = $derived(draft.fields);

  async function submit() {
    const faces = dice.map(({ face }) => face);
    const problem = await table.attempt({ type: 'correctFaces', result, index, faces });
    if (!problem) ondone();
    return problem;
  }
</script>

<FormDialog title="What {thrown.name} rolled" action="Correct the dice" {draft} {submit} {onclose}>
  <div class="tiles">
    {#each dice as die, place (place)}
      <NumberField
        label="Die {place + 1}, a d{die.sides}"
        min={1}
        max={die.sides}
        bind:value={die.face}
      />
    {/each}
  </div>
  <p class="muted">The result is read again, and everyone sees the correction.</p>
</FormDialog>

<style>
  .tiles {
    --tile: 9rem;
  }
</style>
