<script lang="ts">
  import { neutralsIn } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import AudienceFields from './AudienceFields.svelte';
  import { speakingAt } from './speaking.svelte.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTable();
  const { guest, voice } = $derived(speakingAt(table));
  const cast = $derived(
    [...neutralsIn(table.view), ...table.cast].filter(({ id }) => table.runs(id)),
  );
  const own = $derived(
    guest && !cast.some(({ name }) => name === guest.name) ? [guest, ...cast] : cast,
  );
</script>

<TableDialog title="Your messages and rolls" {onclose}>
  <AudienceFields bind:to={() => voice.value.to, (to) => (voice.value = { ...voice.value, to })} />
  {#if own.length}
    <Choice
      label="Speak as"
      options={[{ value: undefined, label: 'Myself' }, ...namedOptions(own)]}
      bind:value={() => voice.value.as, (as) => (voice.value = { ...voice.value, as })}
    />
  {/if}
  <button class="primary large" onclick={onclose}>Done</button>
</TableDialog>
