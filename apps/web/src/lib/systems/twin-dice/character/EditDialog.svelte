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
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import Choice from '$lib/forms/Choice.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import FaceToggles from './FaceToggles.svelte';
  import NpcFields from './NpcFields.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const { id, shown } = $derived(character);
  const form = new Editing(() => {
    const { id, shown, ...fields } = character;
    return { ...fields, rows: (shown && rowsOf(table, character)) ?? undefined };
  });
  let sheet = $state(form.fields);
  let notes = $state(form.fields.notes.join('\n'));
  const fates = [
    { value: null, label: 'In play' },
    ...FATES.map((value) => ({ value, label: capitalised(FATE_WORDS[value].state) })),
  ];

  function submit() {
    form.fields = { ...sheet, notes: notes.split('\n').filter((line) => line.trim()) };
    return form.save((edits, seen) =>
      table.attempt({ type: 'editCharacter', character: id, ...edits, seen }),
    );
  }
</script>

<FormDialog title="Edit {character.name}" action="Save" {submit} {onclose}>
  <TextField label="Name" bind:value={sheet.name} />
  {#if table.isNarrator}
    <NpcFields mayBePlayer={!shown} bind:npc={sheet} />
    {#each KINDS as kind (kind)}
      <FaceToggles
        label={capitalised(HARM_WORDS[kind].many)}
        faces={[...facesOf(sheet.dice[kind]), ...character.scratched[kind]]}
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
      question="Remove {character.name}?"
      onconfirm={() => table.send({ type: 'removeCharacters', characters: [id] })}
    >
      The sheet leaves the table. Undo brings it back, until the next roll.
    </Confirm>
  {/if}
</FormDialog>
