<script lang="ts">
  import { stashOf, type CastMember } from '@riposte/engine';
  import Choice from '$lib/forms/Choice.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import { namedOptions } from '$lib/forms/option.ts';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { takersAt, thingsOf } from './things.ts';
  import TradeSide, { emptySide, type Side } from './TradeSide.svelte';

  let { character, onclose }: { character: CastMember; onclose(): void } = $props();
  const table = useTable();
  const others = $derived(takersAt(table, character.id));
  const draft = keepDraft(
    () => `trade.${character.id}`,
    () => ({ to: others[0]?.id ?? '', gives: emptySide(), wants: emptySide() }),
  );
  const { fields } = draft;
  const other = $derived(others.find(({ id }) => id === fields.to));
  const things = $derived(thingsOf(table, character));
  const showsHidden = $derived(
    fields.gives.hiddenMoney > 0 ||
      things.some(({ id, hidden }) => hidden && fields.gives.items.includes(id)),
  );

  const picksOf = ({ items, counts, money, hiddenMoney }: Side) => ({
    items: items.map((item) => ({ item, count: counts[item] ?? 1 })),
    money: money ?? 0,
    hiddenMoney: hiddenMoney ?? 0,
  });
  const submit = () =>
    other
      ? table.attempt({
          type: 'offerTrade',
          character: character.id,
          to: other.id,
          gives: picksOf(fields.gives),
          wants: picksOf(fields.wants),
        })
      : 'Choose someone to trade with.';
</script>

<FormDialog title="Offer a trade" action="Make the offer" {draft} {submit} {onclose}>
  <Choice label="With" options={namedOptions(others)} bind:value={fields.to} />
  <TradeSide
    label="{character.name} gives"
    {things}
    money={character.money}
    hiddenMoney={stashOf(table.view, character.id).money}
    bind:side={fields.gives}
  />
  {#if other}
    <TradeSide
      label="{other.name} gives"
      things={thingsOf(table, other).filter(({ hidden }) => !hidden)}
      money={other.money}
      bind:side={fields.wants}
    />
    {#if showsHidden}
      <p class="small muted"><bdi>{other.name}</bdi> will see the hidden things that you offer.</p>
    {/if}
  {/if}
</FormDialog>
