<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { MOST, UNITS, type Span } from '@riposte/engine/systems/twin-dice';
  import { Choice, FormDialog, keepDraft, NumberField } from '$lib';
  import { useTwinDice } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft('downtime', (): Span => ({ count: 1, unit: 'week' }));
  const span = draft.fields;
  const units = UNITS.map((value) => ({ value, label: `${capitalised(value)}s` }));
</script>

<FormDialog
  title="Downtime"
  action="Begin the downtime"
  {draft}
  submit={() => table.attempt({ type: 'startDowntime', ...span })}
  {onclose}
>
  <p class="muted">
    Players recover, train, buy, ask around, and propose things for the story. Each needs your word.
  </p>
  <NumberField label="How long" min={1} max={MOST.span} bind:value={span.count} />
  <Choice label="Counted in" options={units} bind:value={span.unit} />
</FormDialog>
