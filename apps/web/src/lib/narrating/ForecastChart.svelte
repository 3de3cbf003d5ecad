<script lang="ts">
  import type { Forecast } from '@riposte/engine/forecast';
  import { endsOf } from '@riposte/engine/forecast/ends';
  import Bars from '$lib/odds/Bars.svelte';
  import Columns from '$lib/odds/Columns.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Verdict from './Verdict.svelte';

  let { forecast, hasVerdict = true }: { forecast: Forecast; hasVerdict?: boolean } = $props();
  const table = useTable();
  const { rounds, endings, fighters, harmUnit, runs, assumes } = $derived(forecast);

  const ends = $derived(endsOf(forecast).map(({ label, share }) => ({ label, value: share })));

  const ROUNDS_SHOWN = 16;
  const columns = $derived.by(() => {
    const first = Math.max(
      (rounds?.usual ?? 0) - ROUNDS_SHOWN / 2,
      0,
      endings.findIndex((share) => share >= 0.005),
    );
    return endings
      .map((value, before) => ({ label: String(before + 1), value }))
      .slice(first, first + ROUNDS_SHOWN);
  });
  const bars = $derived(
    fighters
      .toSorted((a, b) => Number(b.inParty) - Number(a.inParty) || b.falls - a.falls)
      .map(({ name, inParty, falls, harm }) => ({
        label: name,
        value: falls,
        tone: inParty ? ('friend' as const) : ('foe' as const),
        note: harm.toFixed(1),
      })),
  );
</script>

{#if hasVerdict}<Verdict {forecast} />{/if}
<Bars title="How it ends" bars={ends} />
{#if rounds}
  <Columns title="Most likely over by round {rounds.usual}" {columns} />
  {#if rounds.most}
    <p class="small muted">
      At least four fights in five end in {rounds.least === rounds.most
        ? `round ${rounds.most}`
        : `rounds ${rounds.least} to ${rounds.most}`}.
    </p>
  {/if}
{/if}
<Bars title="Who is likely to fall" noteTitle="Mean {table.say(harmUnit)}" {bars} />
<p class="small muted">From {runs.toLocaleString('en')} simulated fights. {table.say(assumes)}</p>
