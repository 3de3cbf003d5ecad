<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import YamlForm from './YamlForm.svelte';

  let { tag, onclose }: { tag: string; onclose(): void } = $props();
  const table = useTable();
  const seen = untrack(() => tag);
  const text = table.api.fetch(table.api.settingAddress(table.id)).then((reply) => reply.text());
</script>

<TableDialog title="Edit as YAML" {onclose}>
  {#await text}
    <p class="muted" role="status">Opening…</p>
  {:then yaml}
    <YamlForm {yaml} {seen} {onclose} />
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</TableDialog>
