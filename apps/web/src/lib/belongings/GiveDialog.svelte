<!-- Gives one thing, or without an `item` all that someone has. -->
<script lang="ts">
  import { LIMITS, stashOf, type CastMember, type Held } from '@riposte/engine';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import HiddenSwitch from './HiddenSwitch.svelte';
  import Takers from './Takers.svelte';
  import { goodsInFull, thingsOf } from './things.ts';

  let { character, item, onclose }: { character: CastMember; item?: Held; onclose(): void } =
    $props();
  const table = useTable();
  const draft = keepDraft(
    () => `gift.${item?.id ?? character.id}`,
    () => ({ count: 1, hidden: true }),
    { unkept: ['count', 'hidden'] },
  );
  const { fields } = draft;

  const all = $derived({
    items: thingsOf(table, character).slice(0, LIMITS.thingsAtOnce),
    money: character.money ?? 0,
    hiddenMoney: stashOf(table.view, character.id).money ?? 0,
  });
  const hasHidden = $derived(
    item ? item.hidden : all.hiddenMoney > 0 || all.items.some(({ hidden }) => hidden),
  );

  function give(to: string) {
    const goods = item
      ? { items: [{ item: item.id, count: item.count ? fields.count : 1 }] }
      : { ...all, items: all.items.map(({ id }) => ({ item: id })) };
    const openly = !fields.hidden;
    return table.attempt({ type: 'giveGoods', character: character.id, to, goods, openly });
  }
</script>

<Takers title="Give {item?.name ?? 'it all'}" giver={character.id} {draft} {give} {onclose}>
  {#if !item}<p dir="auto">{goodsInFull(table, all)}</p>{/if}
  {#if item?.count}
    <NumberField
      label="How many of {item.count}"
      min={1}
      max={item.count}
      bind:value={fields.count}
    />
  {/if}
  {#if hasHidden}<HiddenSwitch bind:on={fields.hidden} />{/if}
</Takers>
