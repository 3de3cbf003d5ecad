<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { MOST } from '@riposte/engine/systems/action-matrix';
  import type { Character, Item, ItemKind } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Confirm, FormDialog, NumberField, Switch, TextField } from '$lib';
  import CellSelect from '../checks/CellSelect.svelte';
  import { useMatrix } from '../table.ts';
  import DieSelect from './DieSelect.svelte';

  type Props = { character: Character; kind: ItemKind; item?: Item; onclose(): void };
  let { character, kind, item, onclose }: Props = $props();
  const table = useMatrix();

  const opened = untrack(() => item);
  let draft = $state({ text: '', cell: 0, uses: 3, ...(opened ?? { name: '', die: 6 }) });
  let runsOut = $state(opened?.uses !== undefined);

  function submit() {
    const { die, text, cell, uses } = draft;
    const name = draft.name.trim() || capitalised(kind);
    const byKind = {
      skill: { kind: 'skill', name, die },
      gear: { kind: 'gear', name, die, text, uses: runsOut ? uses : undefined },
      spell: { kind: 'spell', name, die, text, cell },
    } as const;
    const fields = byKind[kind];
    return table.attempt({ type: 'saveItem', character: character.id, item: opened?.id, fields });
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
    <TextField label="Its Lore (optional)" bind:value={draft.text} />
  {:else if kind === 'spell'}
    <TextField label="Its effect" bind:value={draft.text} />
  {/if}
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
