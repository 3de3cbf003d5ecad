<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import {
    ACTIONS,
    APPROACHES,
    chanceOf,
    chanceOfRuin,
    COMMON_ROWS,
    DICE,
    handChance,
    KINDS,
    MOST,
    oddsOf,
    prospectOf,
    twin,
  } from '@riposte/engine/systems/twin-dice';
  import type { Sides, Terms, Twin } from '@riposte/engine/systems/twin-dice';
  import ChanceTable from '$lib/odds/ChanceTable.svelte';
  import Columns from '$lib/odds/Columns.svelte';
  import { dieOptions, numberOptions, wordOptions } from '$lib/forms/option.ts';
  import Select from '$lib/forms/Select.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';

  const HARMS = { action: 'Wounds', approach: 'Stress' };
  const ranges = COMMON_ROWS.action.map((row, index) => ({
    value: row,
    label: `${capitalised(row.name)}, ${APPROACHES[index]}`,
    hint: `${row.from}–${row.to}`,
  }));

  let dice = $state<Twin<Sides>>({ action: 10, approach: 8 });
  let scratched = $state(twin((): number[] => []));
  let extra = $state(twin(() => 0));
  let harder = $state(false);
  const sheet = $derived({ dice, scratched });
  const prospect = (action: Terms['action'], approach: Terms['approach']) =>
    prospectOf(sheet, {
      action,
      approach,
      actionDice: 1 + extra.action,
      approachDice: 1 + extra.approach,
      harder,
    });
  const pairs = { corner: 'Action', rows: wordOptions(ACTIONS), columns: wordOptions(APPROACHES) };
</script>

<section class="card stack">
  <h2>An attempt</h2>
  <ChanceTable
    title="Success, critical or not"
    {...pairs}
    chance={(action, approach) => chanceOf(prospect(action, approach))}
  />
  <div class="split">
    {#each KINDS as kind (kind)}
      <div class="stack tight">
        <Select
          label="{capitalised(kind)} die"
          options={dieOptions(DICE)}
          bind:value={dice[kind]}
        />
        <Select
          label="Extra {kind} dice"
          options={numberOptions(
            0,
            MOST.extraDice - extra[kind === 'action' ? 'approach' : 'action'],
          )}
          bind:value={extra[kind]}
        />
      </div>
    {/each}
  </div>
  <Switch label="Extra dice make it harder" hint="Each needs one more success" bind:on={harder} />
  {#each KINDS as kind (kind)}
    <Toggles
      label="{HARMS[kind]}: scratched faces"
      options={numberOptions(1, dice[kind])}
      bind:values={scratched[kind]}
    />
  {/each}
</section>

<section class="card stack">
  <h2>Its extremes</h2>
  <ChanceTable
    title="Critical success"
    {...pairs}
    chance={(action, approach) => oddsOf(prospect(action, approach)).critical}
  />
  <Columns
    title="Dead after so many more wounds"
    columns={numberOptions(1, dice.action).map(({ value, label }) => ({
      label,
      value: chanceOfRuin(sheet, 'action', value),
      tone: 'foe',
    }))}
  />
</section>

<section class="card stack">
  <h2>Choosing a die</h2>
  <ChanceTable
    title="The chance that one unscratched die lands in a range"
    corner="Range"
    rows={ranges}
    columns={dieOptions(DICE)}
    chance={(row, sides) => handChance({ row, sides, scratched: [] })}
  />
</section>
