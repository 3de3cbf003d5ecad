<!-- Edits a character's name and numbers, for a system that has no dialog of its own. -->
<script lang="ts">
  import { capitalised, type CastMember } from '@riposte/engine';
  import { NumberField } from '$lib';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import { useTable } from '../table/live-table.svelte.ts';
  import { numbersOf } from './characters.ts';
  import EditCharacterDialog from './EditCharacterDialog.svelte';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  const form = new Editing(() => character);
  const sheet = $state(form.fields);
</script>

<EditCharacterDialog {character} {form} roles={[]} {onclose}>
  {#each table.isNarrator ? numbersOf(sheet) : [] as [field, value] (field)}
    <NumberField
      label={capitalised(field)}
      max={Infinity}
      bind:value={() => value, (typed) => Reflect.set(sheet, field, typed)}
    />
  {/each}
</EditCharacterDialog>
