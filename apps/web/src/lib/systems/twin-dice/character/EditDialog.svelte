<!-- A player changes their name. The narrator can set anything, in the open. -->
<script lang="ts">
  import { capitalised, ROLES } from '@riposte/engine';
  import { facesOf, FATE_WORDS, FATES, HARM_WORDS } from '@riposte/engine/systems/twin-dice';
  import { KINDS, type Character } from '@riposte/engine/systems/twin-dice';
  import { Choice, keepDraft } from '$lib';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import { rowsOf, useTwinDice } from '../table.ts';
  import FaceToggles from './FaceToggles.svelte';
  import NpcFields from './NpcFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `edit.${character.id}`,
    () => {
      const { id, shown, ...fields } = character;
      return { ...fields, rows: (shown && rowsOf(table, character)) ?? undefined };
    },
  );
  const sheet = draft.fields;
  const roles = $derived(ROLES.filter((role) => !character.shown || role !== 'player'));
  const fates = [
    { value: null, label: 'In play' },
    ...FATES.map((value) => ({ value, label: capitalised(table.say(FATE_WORDS[value].state)) })),
  ];

  /** The fields that an edit replaces whole. */
  const likeness = (one: Character) => [one.dice, one.scratched, rowsOf(table, one)];
</script>

<EditCharacterDialog {character} {draft} {roles} {likeness} {onclose}>
  {#if table.isNarrator}
    <NpcFields bind:npc={draft.fields} />
    {#each KINDS as kind (kind)}
      <FaceToggles
        label={capitalised(table.say(HARM_WORDS[kind].many))}
        faces={[...facesOf(sheet.dice[kind]), ...character.scratched[kind]]}
        bind:values={sheet.scratched[kind]}
      />
    {/each}
    <Choice label="State" options={fates} bind:value={sheet.fate} />
  {/if}
</EditCharacterDialog>
