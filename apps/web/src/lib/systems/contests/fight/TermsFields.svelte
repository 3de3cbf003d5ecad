<script lang="ts">
  import {
    CONTESTS,
    DEFAULT_PRESSURE,
    keepsWatch,
    MOST,
    QUICK_PRESSURE,
    THE_WATCH,
  } from '@riposte/engine/systems/contests';
  import type { ContestKind, Terms } from '@riposte/engine/systems/contests';
  import { Choice, NumberField, Switch, TextField } from '$lib';
  import { RULES } from '../glossary.ts';
  import { useContests } from '../table.ts';

  let { terms = $bindable() }: { terms: Terms } = $props();
  const table = useContests();

  // A quick fight is no kind of its own, only a fight with a little pressure.
  type Choosable = ContestKind | 'quick';
  const kinds = Object.entries(CONTESTS)
    .map(([value, { label }]) => ({ value: value as Choosable, label }))
    .toSpliced(1, 0, { value: 'quick', label: 'Quick fight' });
  const chosen = $derived(
    terms.kind === 'fight' && terms.pressure === QUICK_PRESSURE ? 'quick' : terms.kind,
  );

  function choose(kind: Choosable) {
    const own =
      kind === 'quick'
        ? { kind: 'fight' as const, pressure: QUICK_PRESSURE }
        : { kind, pressure: CONTESTS[kind].pressure };
    terms = { ...terms, ...own, alarm: true };
  }
</script>

<Choice label="Kind" options={kinds} bind:value={() => chosen, choose} />
<TextField label="Title" placeholder={CONTESTS[terms.kind].label} bind:value={terms.title} />
<TextField label="At stake" placeholder={CONTESTS[terms.kind].stakes} bind:value={terms.stakes} />
{#if keepsWatch(terms, THE_WATCH)}
  <Switch
    label="Alarm clock"
    hint={table.say('Fills as the intruders lose energy, and rings when they are caught.')}
    bind:on={() => terms.alarm ?? false, (on) => (terms.alarm = on)}
  />
{/if}
<Switch
  label={RULES.pressure.name}
  hint={table.say('Losing costs energy, even where nothing deals damage.')}
  bind:on={() => terms.pressure !== 0, (on) => (terms.pressure = on ? DEFAULT_PRESSURE : 0)}
/>
{#if terms.pressure !== 0}
  <NumberField
    label={table.say('Energy lost')}
    min={1}
    max={MOST.pressure}
    bind:value={terms.pressure}
  />
{/if}
