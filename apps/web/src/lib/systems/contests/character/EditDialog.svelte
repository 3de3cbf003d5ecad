<script lang="ts">
  import { fightOf } from '@riposte/engine';
  import { maxHealth, MOST, nextActionOf, type Character } from '@riposte/engine/systems/contests';
  import { NumberField, Switch, keepDraft } from '$lib';
  import { needsNod } from '$lib/belongings/things.ts';
  import EditCharacterDialog from '$lib/cast/EditCharacterDialog.svelte';
  import { changed } from '$lib/forms/changed.ts';
  import ListField from '$lib/forms/ListField.svelte';
  import { useContests } from '../table.ts';
  import KitFields from './KitFields.svelte';
  import NumberFields from './NumberFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useContests();

  const entrant = $derived(table.play.fight?.fighters[character.id]);
  const draft = keepDraft(
    () => `edit.${character.id}`,
    () => {
      const { id, obstacle, spells = [], ...fields } = character;
      const {
        energy = 0,
        supported = false,
        taunted = false,
        warded = false,
        bound = 0,
      } = entrant ?? {};
      return { ...fields, spells, energy, supported, taunted, warded, bound };
    },
  );
  let sheet = $state(draft.fields);

  type Edits = Partial<typeof sheet>;
  // Others that take the same changes keep the attributes that were not touched.
  const toEdits = (touched: Edits, seen: Edits) => ({
    ...touched,
    attributes: seen.attributes && changed(seen.attributes, sheet.attributes),
  });
</script>

<EditCharacterDialog {character} {draft} {toEdits} likeness={({ obstacle }) => !obstacle} {onclose}>
  {#if table.isNarrator}
    <div class="tiles pairs">
      <NumberField
        label={table.say('Health now')}
        max={maxHealth(sheet)}
        bind:value={sheet.health}
      />
      {#if entrant}
        <NumberField label={table.say('Energy now')} max={MOST.energy} bind:value={sheet.energy} />
      {/if}
    </div>
    {#if entrant}
      <Switch label="Supported" bind:on={sheet.supported} />
      <Switch label="Taunted" bind:on={sheet.taunted} />
      {const contest = $derived(fightOf(table.play))}
      <Switch label={table.say('Protected')} bind:on={sheet.warded} />
      <Switch
        label={table.say('Bound')}
        bind:on={
          () => sheet.bound >= contest.round,
          (on) => (sheet.bound = on ? nextActionOf(contest, character.id) : 0)
        }
      />
    {/if}
    <ListField label="Conditions, separated by commas" bind:values={sheet.conditions} />
    <NumberFields bind:sheet />
  {/if}
  {#if needsNod(table)}
    <p class="small muted">A change to any of these waits for the narrator's nod.</p>
  {/if}
  <KitFields attributes={sheet.attributes} bind:kit={sheet} />
</EditCharacterDialog>
