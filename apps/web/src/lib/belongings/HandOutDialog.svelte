<script lang="ts">
  import { LIMITS } from '@riposte/engine';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import HiddenSwitch from './HiddenSwitch.svelte';
  import Takers from './Takers.svelte';
  import ThingFields from './ThingFields.svelte';
  import { partyAt, thingFieldsOf, typedThing } from './things.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const draft = keepDraft('loot', () => ({ ...thingFieldsOf(), money: 0, hidden: false }));
  const { fields } = draft;

  function give(...characters: string[]) {
    const { name, secret, money, hidden } = fields;
    const thing = name.trim() ? { fields: typedThing(fields), secret } : {};
    return table.attempt({ type: 'handOut', characters, ...thing, money: money ?? 0, hidden });
  }
</script>

<Takers
  title="Hand out loot"
  {draft}
  {give}
  isEmpty={!fields.name.trim() && !fields.money}
  party={partyAt(table).map(({ id }) => id)}
  {onclose}
>
  <ThingFields label="A thing" isNew isOptional bind:fields={draft.fields} />
  <NumberField label={table.say('Coins')} max={LIMITS.money} bind:value={fields.money} />
  <HiddenSwitch bind:on={fields.hidden} />
</Takers>
