<!-- A list typed as text: one item a line where it has rows, and otherwise with commas. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import TextField from './TextField.svelte';

  let {
    label,
    rows,
    values = $bindable(),
  }: { label: string; rows?: number; values: string[] } = $props();
  let text = $state(untrack(() => values.join(rows ? '\n' : ', ')));

  function type(typed: string) {
    text = typed;
    values = typed.split(rows ? '\n' : ',').flatMap((item) => item.trim() || []);
  }
</script>

<TextField {label} {rows} bind:value={() => text, type} />
