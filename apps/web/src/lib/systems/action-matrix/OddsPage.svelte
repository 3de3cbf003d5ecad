<script lang="ts">
  import {
    checkOdds,
    DICE,
    opposedOdds,
    successChance,
    THRESHOLD,
    type Odds,
  } from '@riposte/engine/systems/action-matrix';
  import Bars from '$lib/odds/Bars.svelte';
  import ChanceTable from '$lib/odds/ChanceTable.svelte';
  import Columns from '$lib/odds/Columns.svelte';
  import { dieOptions, numberOptions } from '$lib/forms/option.ts';
  import Select from '$lib/forms/Select.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import OddsPool from './OddsPool.svelte';

  const thresholds = numberOptions(2, 12);
  const rated = dieOptions(DICE.filter((sides) => sides <= 12));

  let pool = $state([8, 6]);
  let rival = $state([8]);
  let disadvantage = $state(false);
  let threshold = $state(THRESHOLD);
  const chanceOf = (pool: number[], threshold: number) =>
    successChance(checkOdds({ pool, disadvantage }, threshold));
  const barsOf = (odds: Odds) => [
    { label: 'Failure', value: odds.failure, tone: 'foe' as const },
    { label: 'Mixed', value: odds.mixed, tone: 'muted' as const },
    { label: 'Success', value: successChance(odds), tone: 'success' as const },
    { label: '… with a boon', value: odds.boon, tone: 'friend' as const },
  ];
</script>

<section class="card stack">
  <h2>A pool</h2>
  <Bars title="How the check goes" bars={barsOf(checkOdds({ pool, disadvantage }, threshold))} />
  <OddsPool label="Your dice" bind:pool />
  <Switch
    label="At disadvantage"
    hint="Rolled twice, and the lower counts"
    bind:on={disadvantage}
  />
  <Select label="Succeeds on" options={thresholds} bind:value={threshold} />
  <Columns
    title="Success at each threshold"
    columns={thresholds.map(({ value, label }) => ({
      label,
      value: chanceOf(pool, value),
      tone: value === threshold ? 'success' : 'decision',
    }))}
  />
</section>

<section class="card stack">
  <h2>Opposed</h2>
  <Bars
    title="How it goes for you"
    bars={barsOf(opposedOdds({ pool, disadvantage }, { pool: rival, disadvantage: false }))}
  />
  <OddsPool label="Their dice" bind:pool={rival} />
</section>

<section class="card stack">
  <h2>Any cell</h2>
  <ChanceTable
    title="Success on {threshold} or more, by action die and approach die"
    corner="Action"
    rows={rated}
    columns={rated}
    chance={(action, approach) => chanceOf([action, approach], threshold)}
  />
</section>
