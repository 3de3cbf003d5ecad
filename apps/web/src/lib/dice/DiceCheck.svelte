<!-- What this device has made of the rolls it saw. -->
<script lang="ts">
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { counted } from '$lib/ui/text.ts';

  const { dice } = useTable();
  const { counts, faults, waiting, hasNewKeys } = $derived(dice);
  const unchecked = $derived(
    [
      counts.hidden && `${counts.hidden} hidden from you`,
      counts.entered && `${counts.entered} from real dice`,
      counts.older && `${counts.older} without a key`,
      waiting.length && `${waiting.length} waiting for the checker to download`,
    ].filter(Boolean),
  );
</script>

<section class="stack tight" role="status">
  {#if faults.length}
    <p class="bad"><strong>{counted(faults.length, 'roll')} failed this device's check.</strong></p>
    <ul class="small">
      {#each faults.slice(-10) as fault, index (index)}<li>{fault}</li>{/each}
    </ul>
  {:else if counts.checked}
    <p class="good">
      <strong>This device has checked {counted(counts.checked, 'roll')}</strong> since you opened the
      table, and found nothing changed.
    </p>
  {:else}
    <p>This device checks each roll as it arrives. It has had none to check yet.</p>
  {/if}
  {#if unchecked.length}<p class="small muted">Not checked: {unchecked.join(', ')}.</p>{/if}
  {#if hasNewKeys}
    <p class="small">
      The server changed its keys while you were here. That should happen only when a backup is
      restored.
    </p>
  {/if}
</section>
