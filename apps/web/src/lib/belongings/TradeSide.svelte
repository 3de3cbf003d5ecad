<!-- What one side of a trade puts in. -->
<script lang="ts" module>
  export const emptySide = () => ({
    items: [] as string[],
    counts: {} as Record<string, number>,
    money: 0,
    hiddenMoney: 0,
  });
  export type Side = ReturnType<typeof emptySide>;
</script>

<script lang="ts">
  import type { Held } from '@riposte/engine';
  import NumberField from '$lib/forms/NumberField.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { nameWithCount } from './things.ts';

  interface Props {
    label: string;
    things: Held[];
    money?: number;
    hiddenMoney?: number;
    side: Side;
  }
  let { label, things, money = 0, hiddenMoney = 0, side = $bindable() }: Props = $props();
  const table = useTable();
  const options = $derived(
    things.map((item) => ({
      value: item.id,
      label: nameWithCount(item),
      hint: item.hidden && 'hidden',
    })),
  );
</script>

<div class="side stack tight" role="group" aria-label={label}>
  <Toggles {label} {options} bind:values={side.items} />
  {#each things.filter(({ id, count }) => count && side.items.includes(id)) as item (item.id)}
    <NumberField
      label="How many of {item.name}"
      min={1}
      max={item.count ?? 1}
      bind:value={() => side.counts[item.id] ?? 1, (count) => (side.counts[item.id] = count)}
    />
  {/each}
  {#if money || side.money}
    <NumberField label="{table.say('Coins')}, of {money}" max={money} bind:value={side.money} />
  {/if}
  {#if hiddenMoney || side.hiddenMoney}
    <NumberField
      label="{table.say('Hidden coins')}, of {hiddenMoney}"
      max={hiddenMoney}
      bind:value={side.hiddenMoney}
    />
  {/if}
  {#if !things.length && !money && !hiddenMoney}<p class="small muted">They show nothing.</p>{/if}
</div>

<style>
  .side {
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
