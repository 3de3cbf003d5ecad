<script lang="ts">
  import { maxHealth, MOST } from '@riposte/engine/systems/contests';
  import type { Character, ContestsCommand } from '@riposte/engine/systems/contests';
  import { NumberField, Switch } from '$lib';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import { changed } from '$lib/forms/changed.ts';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import ListField from '$lib/forms/ListField.svelte';
  import { useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import NumberFields from './NumberFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useContests();

  const entrant = $derived(table.play.contest?.entrants[character.id]);
  const form = new Editing(() => {
    const { id, kind: role, ...fields } = character;
    const { energy = 0, supported = false, taunted = false } = entrant ?? {};
    return { ...fields, role, energy, supported, taunted };
  });
  let sheet = $state(form.fields);

  type Edits = Partial<typeof sheet>;
  const withKind = ({ role, ...fields }: Edits) => ({ ...fields, kind: role });

  function commands(characters: string[], touched: Edits, seen: Edits): ContestsCommand[] {
    // Others that take the same changes keep the attributes that were not touched.
    const attributes = seen.attributes && changed(seen.attributes, sheet.attributes);
    const edits = { ...withKind(touched), attributes };
    return [{ type: 'editSheets', characters, edits, seen: withKind(seen) }];
  }
</script>

<EditCharacterDialog {character} {form} {commands} {onclose}>
  {#if table.isNarrator}
    <div class="tiles pairs">
      <NumberField label="Health now" max={maxHealth(sheet)} bind:value={sheet.health} />
      {#if entrant}
        <NumberField label="Energy now" max={MOST.energy} bind:value={sheet.energy} />
        <Switch label="Supported" bind:on={sheet.supported} />
        <Switch label="Taunted" bind:on={sheet.taunted} />
      {/if}
    </div>
    <ListField label="Conditions, separated by commas" bind:values={sheet.conditions} />
    <NumberFields bind:sheet />
  {/if}
  <KitFields attributes={sheet.attributes} bind:kit={sheet} />
</EditCharacterDialog>
