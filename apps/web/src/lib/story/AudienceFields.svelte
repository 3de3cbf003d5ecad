<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import Toggles from '$lib/forms/Toggles.svelte';

  /** Unset means everyone. */
  let { to = $bindable() }: { to: string[] | undefined } = $props();
  const table = useTable();
  const { seats } = $derived(table.campaign);
  const OPTIONS = [
    { value: false, label: 'Everyone', hint: 'and the shared screen' },
    { value: true, label: 'Only some', hint: 'me and those I pick' },
  ];
</script>

<Choice
  label="Who sees it"
  options={OPTIONS}
  bind:value={() => to !== undefined, (isPrivate) => (to = isPrivate ? [] : undefined)}
/>
{#if to}
  <Toggles
    label="Besides me"
    options={namedOptions(Object.values(seats).filter(({ id }) => id !== table.seat))}
    bind:values={() => to ?? [], (picked) => (to = picked.filter((id) => id in seats))}
  />
{/if}
