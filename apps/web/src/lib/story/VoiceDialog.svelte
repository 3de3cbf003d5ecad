<script lang="ts" module>
  export interface Voice {
    to?: string[];
    as?: string;
  }
</script>

<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import AudienceFields from './AudienceFields.svelte';

  let { voice = $bindable(), onclose }: { voice: Voice; onclose(): void } = $props();
  const table = useTable();
  const own = $derived(table.cast.filter(({ id }) => table.runs(id)));
</script>

<TableDialog title="Your messages and rolls" {onclose}>
  <AudienceFields bind:to={() => voice.to, (to) => (voice = { ...voice, to })} />
  {#if own.length}
    <Choice
      label="Speak as"
      options={[{ value: undefined, label: 'Myself' }, ...namedOptions(own)]}
      bind:value={() => voice.as, (as) => (voice = { ...voice, as })}
    />
  {/if}
  <button class="primary large" onclick={onclose}>Done</button>
</TableDialog>
