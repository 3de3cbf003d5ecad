<script lang="ts">
  import { resultsOnShow, type LedgerEntry } from '@riposte/engine';
  import {
    FATE_WORDS,
    spanOf,
    type Attempt,
    type TwinDiceResult,
  } from '@riposte/engine/systems/twin-dice';
  import NewCharacterButton from '$lib/cast/NewCharacterButton.svelte';
  import Ending from '$lib/fight/Ending.svelte';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import StageFrame from '$lib/stage/StageFrame.svelte';
  import CalledRolls from './checks/CalledRolls.svelte';
  import RequestCard from './checks/RequestCard.svelte';
  import CombatStage from './fight/CombatStage.svelte';
  import { effectOf } from './harm/harm.ts';
  import HarmCard from './harm/HarmCard.svelte';
  import { narratorPrompts } from './prompts.ts';
  import { playable, useTwinDice } from './table.ts';

  const table = useTwinDice();
  // Ahead of time, so that a combat never waits for them. A prompt says so itself if this fails.
  $effect(() => {
    if (table.isNarrator) narratorPrompts.load().catch(() => {});
  });
  const { fight: combat, ending, downtime, requests } = $derived(table.play);
  const onShow = $derived(resultsOnShow(table.play));
  const results = $derived(onShow.filter((result) => result.kind === 'attempt'));
  const fallen = $derived(table.ownCharacters.at(-1));
  // Harm from the world stays up until the next result.
  const last = $derived(onShow.at(-1));
  const harm = $derived(last?.kind === 'harm' && !last.cause && !last.void ? last : undefined);

  // Of several who were called on for one thing, a player's own attempt comes first.
  const isCalledLast = ({ words }: Attempt) => words !== '' && words === results.at(-1)?.words;
  const isOwn = (attempt: Attempt) =>
    table.isPlayer && table.runs(attempt.who.id) && isCalledLast(attempt);
  const ATTEMPTS_SHOWN = 4;
  const attempts = $derived(
    results
      .toReversed()
      .filter((attempt, index) => index < ATTEMPTS_SHOWN || isCalledLast(attempt))
      .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a))),
  );

  // Outside combat the newest thing is at the top. So is a new round, wherever the last list left off.
  const latest = $derived([requests.at(-1), results.at(-1), harm, table.view.rolls.at(-1)]);
  const newest = $derived(combat ? `round ${combat.round}` : latest.map((one) => one?.id).join());
  const aftermathOf = (result: LedgerEntry<TwinDiceResult>) =>
    result.kind === 'harm' ? `${effectOf(table.setup, result)}.` : '';
  const correction = () => import('./checks/Correction.svelte');
  const stop = $derived({
    label: 'Stop the combat',
    effect: table.say('Wounds and stress stay as they are.'),
  });
</script>

<StageFrame {correction} {aftermathOf} {newest} {stop}>
  {#if !playable(table).length && fallen?.fate}
    <div class="card spread">
      <p class="told"><bdi>{fallen.name}</bdi> is {table.say(FATE_WORDS[fallen.fate].state)}.</p>
      <NewCharacterButton label="Make a new character" />
    </div>
  {/if}

  {#if ending}<Ending {ending} />{/if}
  {#if downtime}
    <div class="card">
      <p class="eyebrow">Downtime</p>
      <h2>{spanOf(downtime)} to spend</h2>
      <p class="small muted">
        Recover, train, buy, ask around, or propose something for the story.
      </p>
    </div>
  {/if}
  <CalledRolls />
  {#each requests as request (request.id)}<RequestCard {request} />{/each}
  {#if harm}<HarmCard {harm} />{/if}
  {#if combat}<CombatStage {combat} />{/if}
  {#each attempts as attempt (attempt.id)}
    {const { name } = $derived(attempt.who)}
    <ResultCard result={attempt} label="{name}'s attempt" gavel="Correct {name}'s attempt" />
  {/each}
</StageFrame>
