<script lang="ts">
  import { AUTOPILOT, listed } from '@riposte/engine';
  import { isolated } from '$lib/ui/text.ts';
  import ClockBar from './ClockBar.svelte';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const names = $derived([
    ...new Set(
      table.awaited.flatMap(({ who, names = [who], seat }) => {
        if (seat === AUTOPILOT) return who;
        const awaited = seat === table.campaign.narrator ? [who] : names;
        return table.campaign.post || table.online.includes(seat)
          ? awaited
          : awaited.map((name) => `${name} (away)`);
      }),
    ),
  ]);
  const doings = $derived([...new Set(table.awaited.map(({ doing }) => doing))]);
</script>

<p class="muted">
  Waiting for <strong>{isolated(listed(names))}</strong>
  {doings.length === 1 ? doings[0] : ''}
</p>
<ClockBar />

<style>
  p {
    padding: 0.3rem 0;
    font-size: 0.94rem;
    text-align: center;
  }
  strong {
    color: var(--text);
  }
</style>
