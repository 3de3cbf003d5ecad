<script lang="ts">
  import { LIMITS, stashOf, type CastMember } from '@riposte/engine';
  import Choice from '$lib/forms/Choice.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import HiddenSwitch from './HiddenSwitch.svelte';
  import { needsNod, sumOf, takersAt } from './things.ts';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  const LABELS = {
    spendGoods: 'Spend',
    giveGoods: 'Give',
    addMoney: 'Add',
    hideGoods: 'Hide',
    showGoods: 'Bring out',
  };
  type Deed = keyof typeof LABELS;

  const open = $derived(character.money ?? 0);
  const stashed = $derived(stashOf(table.view, character.id).money ?? 0);
  const draft = keepDraft(
    () => `purse.${character.id}`,
    () => ({
      type: (open || stashed ? 'spendGoods' : 'addMoney') as Deed,
      money: 1,
      hidden: !open && stashed > 0,
      to: takersAt(table, character.id)[0]?.id ?? '',
    }),
  );
  const { fields } = draft;

  const deeds = $derived(
    (Object.keys(LABELS) as Deed[])
      .filter((deed) => deed !== 'showGoods' || stashed)
      .map((value) => ({ value, label: LABELS[value] })),
  );
  const purses = $derived([
    { value: false, label: 'In the open', hint: sumOf(table, open) },
    { value: true, label: 'Hidden', hint: sumOf(table, stashed) },
  ]);
  const choosesPurse = $derived(stashed > 0 && ['spendGoods', 'giveGoods'].includes(fields.type));

  function submit() {
    const [{ type, money, hidden, to }, own] = [fields, { character: character.id }];
    if (type === 'addMoney') return table.attempt({ type, ...own, money, hidden });
    const isHidden = choosesPurse ? hidden : type === 'showGoods';
    const goods = isHidden ? { hiddenMoney: money } : { money };
    return table.attempt(
      type === 'giveGoods' ? { type, ...own, goods, to } : { type, ...own, goods },
    );
  }
</script>

<FormDialog
  title="{character.name}'s purse"
  action={fields.type === 'addMoney' && needsNod(table)
    ? 'Ask the narrator'
    : `${LABELS[fields.type]} ${sumOf(table, fields.money ?? 0)}`}
  {draft}
  {submit}
  {onclose}
>
  <Choice label="{sumOf(table, open + stashed)} in all" options={deeds} bind:value={fields.type} />
  <NumberField label="How much" min={1} max={LIMITS.money} bind:value={fields.money} />
  {#if choosesPurse}<Choice label="From" options={purses} bind:value={fields.hidden} />{/if}
  {#if fields.type === 'giveGoods'}
    <Choice
      label="To"
      options={namedOptions(takersAt(table, character.id))}
      bind:value={fields.to}
    />
  {:else if fields.type === 'addMoney'}
    <HiddenSwitch bind:on={fields.hidden} />
  {/if}
</FormDialog>
