<script lang="ts">
  import { FATE_WORDS, spanOf, type Attempt } from '@riposte/engine/systems/twin-dice';
  import NewCharacterButton from '$lib/cast/NewCharacterButton.svelte';
  import SceneCard from '$lib/table/SceneCard.svelte';
  import CalledRolls from './checks/CalledRolls.svelte';
  import CombatStage from './fight/CombatStage.svelte';
  import HarmCard from './harm/HarmCard.svelte';
  import NewCharacter from './character/NewCharacter.svelte';
  import RequestCard from './checks/RequestCard.svelte';
  import ResultCard from './checks/ResultCard.svelte';
  import { playable, useTwinDice } from './table.ts';

  const table = useTwinDice();
  const { combat, downtime, requests, results, harms } = $derived(table.play);
  const fallen = $derived(table.ownCharacters.at(-1));
  const harm = $derived(harms.find(({ attempt }) => !attempt));

  // Of several who were called on for one thing, a player's own attempt comes first.
  const isOwn = ({ who, words }: Attempt) =>
    table.isPlayer && table.runs(who.id) && words !== '' && words === results.at(-1)?.words;
  const attempts = $derived(
    results.toReversed().sort((a, b) => Number(isOwn(b)) - Number(isOwn(a))),
  );

  // Outside combat the newest thing is at the top.
  let top = $state<HTMLElement>();
  const newest = $derived(
    [requests.at(-1), results.at(-1), harm, table.view.rolls.at(-1)].map((one) => one?.id).join(),
  );
  $effect(() => {
    if (newest && !table.play.combat && !table.isNewcomer) top?.parentElement?.scrollTo({ top: 0 });
  });
  // So is a new round, wherever the last list left off.
  const round = $derived(combat?.round);
  $effect(() => {
    if (round && !table.isNewcomer) top?.parentElement?.scrollTo({ top: 0 });
  });
</script>

<span hidden bind:this={top}></span>
{#if !playable(table).length && fallen?.fate}
  <div class="card spread">
    <p class="told"><bdi>{fallen.name}</bdi> is {FATE_WORDS[fallen.fate].state}.</p>
    <NewCharacterButton label="Make a new character" />
  </div>
{:else if table.isNewcomer}
  <h2>Who will you be?</h2>
  <div class="creation"><NewCharacter /></div>
{/if}

{#if downtime}
  <div class="card">
    <p class="eyebrow">Downtime</p>
    <h2>{spanOf(downtime)} to spend</h2>
    <p class="small muted">Recover, train, buy, ask around, or propose something for the story.</p>
  </div>
{/if}
<CalledRolls />
{#each requests as request (request.id)}<RequestCard {request} />{/each}
{#if harm}<HarmCard {harm} />{/if}
{#if combat}<CombatStage {combat} />{/if}
{#each attempts as attempt (attempt.id)}<ResultCard {attempt} />{/each}
{#if !combat}<SceneCard />{/if}

<style>
  .creation :global(.foot) {
    position: sticky;
    bottom: -0.35rem;
    z-index: 2;
  }
</style>
