<!-- A player changes their name and notes. The narrator can set anything, in the open (G1). -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    facesOf,
    FATE_WORDS,
    FATES,
    HARM_WORDS,
    KINDS,
    type Character,
  } from '@riposte/engine/systems/twin-dice';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { changed } from '$lib/ui/changed.ts';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import FaceToggles from './FaceToggles.svelte';
  import NpcFields from './NpcFields.svelte';
  import { rowsOf, useTwinDice } from './table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const { id, shown, ...opened } = untrack(() => character);
  const before = { ...opened, rows: untrack(() => shown && rowsOf(table, character)) ?? undefined };
  let sheet = $state(structuredClone(before));
  let notes = $state(before.notes.join('\n'));

  const fates = [
    { value: null, label: 'In play' },
    ...FATES.map((value) => ({ value, label: capitalised(FATE_WORDS[value].state) })),
  ];

  function submit() {
    const edits = changed(before, {
      ...sheet,
      notes: notes.split('\n').filter((line) => line.trim()),
    });
    return table.attempt({ type: 'editCharacter', character: id, ...edits });
  }
</script>

<FormDialog title="Edit {before.name}" action="Save" {submit} {onclose}>
  <TextField label="Name" bind:value={sheet.name} />
  {#if table.isNarrator}
    <NpcFields mayBePlayer={!shown} bind:npc={sheet} />
    {#each KINDS as kind (kind)}
      <FaceToggles
        label={capitalised(HARM_WORDS[kind].many)}
        faces={[...facesOf(sheet.dice[kind]), ...before.scratched[kind]]}
        bind:values={sheet.scratched[kind]}
      />
    {/each}
    <Choice label="State" options={fates} bind:value={sheet.fate} />
  {/if}
  <TextField
    label="Notes and equipment, one a line (everyone sees them)"
    rows={3}
    bind:value={notes}
  />
  {#if table.isNarrator}
    <Confirm
      label="Remove"
      question="Remove {before.name}?"
      onconfirm={() => table.send({ type: 'removeCharacters', characters: [id] })}
    >
      The sheet leaves the table. Undo brings it back, until the next roll.
    </Confirm>
  {/if}
</FormDialog>
