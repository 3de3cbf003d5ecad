<!-- Edits a character's name and numbers, for a system that has no dialog of its own. -->
<script lang="ts">
  import { capitalised, type CastMember } from '@riposte/engine';
  import { NumberField, keepDraft } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';
  import { numbersOf } from './characters.ts';
  import EditCharacterDialog from './EditCharacterDialog.svelte';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft(
    () => `edit.${character.id}`,
    () => character,
  );
  const sheet = $state(draft.fields);
</script>

<EditCharacterDialog {character} {draft} roles={[]} {onclose}>
  {#each table.isNarrator ? numbersOf(sheet) : [] as [field, value] (field)}
    <NumberField
      label={capitalised(field)}
      max={Infinity}
      bind:value={() => value, (typed) => Reflect.set(sheet, field, typed)}
    />
  {/each}
</EditCharacterDialog>
