<script lang="ts">
  import {
    BASE_ENERGY,
    BASE_HEALTH,
    MOST,
    runningContest,
    type Standing,
  } from '@riposte/engine/systems/contests';
  import KeepHidden, { hiddenIf } from '$lib/prep/KeepHidden.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import AttributeFields from './AttributeFields.svelte';
  import KindChoice from './KindChoice.svelte';
  import KitFields from './KitFields.svelte';
  import { useContests } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const parties = $derived(runningContest(table.play)?.parties.filter(({ out }) => !out));
  let party = $state(runningContest(table.play)?.parties.findLast(({ out }) => !out)?.id);
  let sheet = $state({
    name: '',
    count: 1,
    kind: 'foe' as Standing,
    attributes: { brawn: 3, agility: 3, wisdom: 3, charm: 3 },
    weapons: [] as string[],
    armour: 0,
    baseHealth: BASE_HEALTH,
    baseEnergy: BASE_ENERGY,
  });

  let hidden = $state(false);

  const submit = () =>
    table.attempt(
      hiddenIf(hidden, {
        type: 'addCharacters',
        ...sheet,
        name: sheet.name.trim() || 'Stranger',
        party: parties && party,
      }),
    );
</script>

<FormDialog
  title="Add foes"
  action={sheet.count > 1 ? `Add ${sheet.count}` : 'Add'}
  {submit}
  {onclose}
>
  <div class="split">
    <TextField label="Name" placeholder="Stranger" focused bind:value={sheet.name} />
    <NumberField label="How many" min={1} max={MOST.foesAtOnce} bind:value={sheet.count} />
  </div>
  <AttributeFields bind:attributes={sheet.attributes} />
  <div class="split">
    <NumberField label="Health" min={1} max={MOST.health} bind:value={sheet.baseHealth} />
    <NumberField label="Energy" min={1} max={MOST.energy} bind:value={sheet.baseEnergy} />
  </div>
  <KitFields
    attributes={sheet.attributes}
    bind:weapons={sheet.weapons}
    bind:armour={sheet.armour}
  />
  <KindChoice bind:kind={sheet.kind} />
  <KeepHidden bind:on={hidden} />
  {#if parties && !hidden}
    <Choice
      label="Enters next round for"
      options={[...namedOptions(parties), { value: undefined, label: 'Not yet' }]}
      bind:value={party}
    />
  {/if}
</FormDialog>
