<script lang="ts">
  import { maxHealth, MOST, type Character } from '@riposte/engine/systems/contests';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { changed } from '$lib/forms/changed.ts';
  import { Editing } from '$lib/forms/editing.svelte.ts';
  import Confirm from '$lib/forms/Confirm.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import { counted } from '$lib/ui/text.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import AttributeFields from './AttributeFields.svelte';
  import KindChoice from './KindChoice.svelte';
  import KitFields from './KitFields.svelte';
  import { useContests } from '../table.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useContests();

  const { id } = $derived(character);
  const entrant = $derived(table.play.contest?.entrants[id]);
  const form = new Editing(() => {
    const { id, ...fields } = character;
    return {
      ...fields,
      energy: entrant?.energy ?? 0,
      supported: entrant?.supported ?? false,
      taunted: entrant?.taunted ?? false,
    };
  });
  const sheet = $state(form.fields);
  let conditions = $state(sheet.conditions.join(', '));
  let others = $state<string[]>([]);
  const characters = $derived([id, ...others]);

  function submit() {
    sheet.conditions = conditions
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    return form.save((edits, seen) => {
      // Others that take the same changes keep the attributes that were not touched.
      const attributes =
        edits.attributes && seen.attributes && changed(seen.attributes, edits.attributes);
      return table.attempt({
        type: 'editSheets',
        characters,
        edits: { ...edits, attributes },
        seen,
      });
    });
  }
</script>

<FormDialog
  title="Edit {character.name}"
  action={others.length ? `Save for ${counted(characters.length, 'character')}` : 'Save'}
  {submit}
  {onclose}
>
  {#if table.isNarrator}
    <div class="split">
      <NumberField label="Health now" max={maxHealth(sheet)} bind:value={sheet.health} />
      {#if entrant}<NumberField
          label="Energy now"
          max={MOST.energy}
          bind:value={sheet.energy}
        />{/if}
    </div>
    <TextField label="Conditions, separated by commas" bind:value={conditions} />
    {#if entrant}<div class="split flags">
        <Switch label="Supported" bind:on={sheet.supported} /><Switch
          label="Taunted"
          bind:on={sheet.taunted}
        />
      </div>{/if}
  {/if}
  <TextField label="Name" bind:value={sheet.name} />
  {#if table.isNarrator}
    <AttributeFields bind:attributes={sheet.attributes} />
    <div class="split">
      <NumberField
        label="Health before armour"
        min={1}
        max={MOST.health}
        bind:value={sheet.baseHealth}
      />
      <NumberField
        label="Starting energy"
        min={1}
        max={MOST.energy}
        bind:value={sheet.baseEnergy}
      />
    </div>
  {/if}
  <KitFields
    attributes={sheet.attributes}
    bind:weapons={sheet.weapons}
    bind:armour={sheet.armour}
  />
  {#if table.isNarrator}
    <KindChoice bind:kind={sheet.kind} />
    {#if table.cast.length > 1}
      <Toggles
        label="Make the same changes to"
        options={namedOptions(table.cast.filter((other) => other.id !== id))}
        bind:values={others}
      />
    {/if}
    <Confirm
      label={others.length ? `Remove all ${characters.length}` : 'Remove'}
      question="Remove from the table?"
      onconfirm={() => table.send({ type: 'removeCharacters', characters })}
    >
      Undo brings them back, until the next roll.
    </Confirm>
  {/if}
</FormDialog>

<style>
  .flags {
    gap: 1.25rem;
  }
</style>
