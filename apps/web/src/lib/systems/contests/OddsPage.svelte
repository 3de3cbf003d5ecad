<script lang="ts">
  import {
    actorChance,
    checkChance,
    CONTEST_DIE,
    WEAPON_DICE,
    type Prospect,
    type ContestRole,
  } from '@riposte/engine/systems/contests';
  import ChanceTable from '$lib/odds/ChanceTable.svelte';
  import Columns from '$lib/odds/Columns.svelte';
  import { dieOptions, numberOptions } from '$lib/forms/option.ts';
  import Select from '$lib/forms/Select.svelte';
  import Switch from '$lib/forms/Switch.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { difficultyOptions } from './checks/difficulties.ts';

  const SCORES = numberOptions(1, 6);
  const signed = (from: number, to: number) =>
    numberOptions(from, to).map(({ value }) => ({
      value,
      label: value > 0 ? `+${value}` : String(value).replace('-', '−'),
    }));

  type Side = Required<Prospect> & { whose: string };
  let sides = $state<[Side, Side]>([
    { whose: 'Your', die: 8, bonus: 4, taunted: false },
    { whose: 'Their', die: 6, bonus: 4, taunted: false },
  ]);
  let winsDraws = $state(true);
  const draw: ContestRole = $derived(winsDraws ? 'actor' : 'contester');
  const chanceWith = (more: number) =>
    actorChance({ ...sides[0], bonus: sides[0].bonus + more }, sides[1], draw);
</script>

<section class="card stack">
  <h2>A simple contest</h2>
  <Columns
    title="Your chance, by your lead in bids"
    columns={signed(-4, 6).map(({ value, label }) => ({
      label,
      value: chanceWith(value),
      tone: value ? 'decision' : 'success',
    }))}
  />
  <p role="status">
    With equal bids you win <strong>{percent(chanceWith(0))}</strong> of the time.
  </p>
  <div class="split">
    {#each sides as side (side.whose)}
      <div class="stack tight">
        <Select label="{side.whose} die" options={dieOptions(WEAPON_DICE)} bind:value={side.die} />
        <Select label="{side.whose} attribute" options={SCORES} bind:value={side.bonus} />
      </div>
    {/each}
  </div>
  <div>
    {#each sides as side (side.whose)}
      <Switch label="{side.whose} side is taunted" bind:on={side.taunted} />
    {/each}
    <Switch
      label="You win a draw"
      hint="A player character does, against a foe"
      bind:on={winsDraws}
    />
  </div>
  <p class="small muted">
    These are the chances before the dice. At the table you bid after seeing them, and each bid says
    what it beats.
  </p>
</section>

<section class="card stack">
  <h2>Weapons</h2>
  <ChanceTable
    title="A weapon against a dodge, by your lead in attribute"
    corner="Its die"
    rows={dieOptions(WEAPON_DICE)}
    columns={signed(-2, 2)}
    chance={(die, bonus) => actorChance({ die, bonus }, { die: CONTEST_DIE, bonus: 0 }, draw)}
  />
</section>

<section class="card stack">
  <h2>A check</h2>
  <ChanceTable
    title="The chance of rolling the attribute or less"
    corner="Attribute"
    rows={SCORES}
    columns={difficultyOptions}
    chance={checkChance}
  />
</section>
