<script lang="ts">
  import {
    isQuick,
    matrixOf,
    MOST,
    ROLES,
    type Character,
  } from '@riposte/engine/systems/action-matrix';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import MatrixFields from './MatrixFields.svelte';
  import QuickFields from './QuickFields.svelte';
  import { useMatrix } from '../table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useMatrix();

  const form = new Editing(() => {
    const { id, ratings, kit, wounds, freeDetail, ...numbers } = character;
    return {
      ...numbers,
      matrix: matrixOf(character),
      quick: isQuick(ratings) ? ratings : undefined,
    };
  });
  const sheet = $state(form.fields);

  const submit = () =>
    form.save(({ out, ...edits }, seen) =>
      table.attempt({
        type: 'editSheet',
        character: character.id,
        edits: { ...edits, ...(out !== undefined && { out: !!out }) },
        seen,
      }),
    );
</script>

<FormDialog title="Edit {character.name}" action="Save" {submit} {onclose}>
  <TextField label="Name" bind:value={sheet.name} />
  <Choice label="Kind" options={wordOptions(ROLES)} bind:value={sheet.role} />
  <Switch label="Taken out" bind:on={() => !!sheet.out, (out) => (sheet.out = out)} />
  {#if sheet.quick}
    <QuickFields bind:quick={sheet.quick} />
    <NumberField label="Hits taken" max={MOST.hits} bind:value={sheet.hits} />
  {:else if sheet.matrix}
    <Switch label="Better placed" bind:on={sheet.betterPlaced} />
    <Switch label="Treated since resting" bind:on={sheet.treated} />
    <div class="split">
      <NumberField label="Star points" max={MOST.points} bind:value={sheet.starPoints} />
      <NumberField label="Gold" max={MOST.points} bind:value={sheet.gold} />
    </div>
    <MatrixFields bind:matrix={sheet.matrix} />
  {/if}
</FormDialog>
