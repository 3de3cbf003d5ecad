<!-- Fills in a form from one of the setting's lists. -->
<script lang="ts" generics="Item extends { name: string }">
  import Select from '$lib/forms/Select.svelte';

  let { items, name, onpick }: { items: Item[]; name: string; onpick(item: Item): void } = $props();
  const options = $derived([
    { value: undefined, label: 'Something else' },
    ...items.map((value) => ({ value, label: value.name })),
  ]);
</script>

{#if items.length}
  <Select
    label="From the setting"
    {options}
    bind:value={() => items.find((item) => item.name === name), (item) => item && onpick(item)}
  />
{/if}
