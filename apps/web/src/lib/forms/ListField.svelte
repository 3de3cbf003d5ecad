<!-- A list typed as text: one item a line where it has rows, and otherwise with commas. -->
<script lang="ts">
  import TextField from './TextField.svelte';

  let {
    label,
    rows,
    values = $bindable(),
  }: { label: string; rows?: number; values: string[] } = $props();
  let typed = $state('');

  const itemsIn = (text: string) =>
    text.split(rows ? '\n' : ',').flatMap((item) => item.trim() || []);
  // What was typed stays as it was typed, until the list is changed from outside.
  const text = $derived(
    String(itemsIn(typed)) === String(values) ? typed : values.join(rows ? '\n' : ', '),
  );

  function type(text: string) {
    [typed, values] = [text, itemsIn(text)];
  }
</script>

<TextField {label} {rows} bind:value={() => text, type} />
