<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    MOST,
    type Character,
    type Item,
    type ItemKind,
  } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import CellSelect from '../checks/CellSelect.svelte';
  import DieSelect from './DieSelect.svelte';
  import { useMatrix } from '../table.ts';

  let {
    character,
    kind,
    item,
    onclose,
  }: { character: Character; kind: ItemKind; item?: Item; onclose(): void } = $props();
  const table = useMatrix();

  const opened = untrack(() => item);
  let draft = $state({
    name: '',
    text: '',
    cell: 0,
    uses: 3,
    die: opened ? undefined : 6,
    ...opened,
  });
  let runsOut = $state(opened?.uses !== undefined);

  function submit() {
    const { die, text, cell, uses } = draft;
    const name = draft.name.trim() || capitalised(kind);
    const fields = {
      skill: { kind: 'skill', name, die },
      gear: { kind: 'gear', name, die, text, uses: runsOut ? uses : undefined },
      spell: { kind: 'spell', name, die, text, cell },
    } as const;
    return table.attempt({
      type: 'saveItem',
      character: character.id,
      item: opened?.id,
      fields: fields[kind],
    });
  }
</script>

<FormDialog title={opened ? `Edit ${opened.name}` : `Add ${kind}`} action="Save" {submit} {onclose}>
  <TextField label="Name" focused bind:value={draft.name} />
  <div class="split">
    {#if kind === 'spell'}<CellSelect bind:cell={draft.cell} />{/if}
    <DieSelect label="Adds" optional={kind !== 'skill'} bind:die={draft.die} />
  </div>
  {#if kind === 'gear'}
    <Switch label="It runs out" bind:on={runsOut} />
    {#if runsOut}<NumberField label="Uses left" max={MOST.uses} bind:value={draft.uses} />{/if}
  {/if}
  {#if kind !== 'skill'}<TextField
      label={kind === 'gear' ? 'Its Lore (optional)' : 'Its effect'}
      bind:value={draft.text}
    />{/if}
  {#if opened}
    <Confirm
      label="Remove"
      question="Remove {opened.name}?"
      onconfirm={() => table.send({ type: 'removeItem', character: character.id, item: opened.id })}
    >
      It leaves the sheet.
    </Confirm>
  {/if}
</FormDialog>
