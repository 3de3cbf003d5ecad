<script lang="ts">
  import type { Seat } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import Switch from '$lib/forms/Switch.svelte';

  let { seat, onclose }: { seat: Seat; onclose(): void } = $props();
  const table = useTable();
</script>

<TableDialog title={seat.name} {onclose}>
  <Switch
    label="Only watches"
    hint="Their characters pass to you."
    bind:on={
      () => Boolean(seat.watching),
      (watching) => table.send({ type: 'setWatching', seat: seat.id, watching })
    }
  />
  <Confirm
    label="Make them the narrator"
    question="Hand the chair to {seat.name}?"
    onconfirm={() => table.send({ type: 'handChair', seat: seat.id })}
  >
    They get your prepared scenes and hidden foes, and you become a player. Your notes and whispers
    stay yours. Only they can hand it back.
  </Confirm>
  <Confirm
    label="Remove"
    question="Remove {seat.name}?"
    onconfirm={() => table.send({ type: 'removeSeat', seat: seat.id })}
  >
    They leave at once on all their devices, and you run their characters. To come back they have to
    ask you.
  </Confirm>
</TableDialog>
