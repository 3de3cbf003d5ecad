<script lang="ts">
  import { known } from '@riposte/engine';
  import {
    actorChance,
    drawWinner,
    topLink,
    whoIs,
    type Contest,
  } from '@riposte/engine/systems/contests';
  import { digitKey } from '$lib/table/keys.ts';
  import Question from '$lib/dock/Question.svelte';
  import Chip from '$lib/ui/Chip.svelte';
  import { percent } from '$lib/ui/text.ts';
  import { movesFor, type MoveOption } from './moves.ts';
  import { useContests, type PromptOf } from '../table.ts';
  import Targets from './Targets.svelte';

  let { prompt, contest }: { prompt: PromptOf<'turn' | 'claim'>; contest: Contest } = $props();
  const table = useContests();

  const actor = $derived(known(table.play.characters[prompt.character]));
  const contested = $derived(prompt.kind === 'claim' ? topLink(contest).actor : null);
  const { first, more, own } = $derived(
    movesFor(actor, table.setup.weapons, contest.kind, prompt.kind),
  );

  let words = $state('');
  let showsAll = $state(false);
  let aimsElsewhere = $state(false);
  let aiming = $state.raw<MoveOption>();

  const act = ({ move }: MoveOption, target?: string) =>
    table.send({ type: 'act', prompt: prompt.id, move, target, words });

  /** The chance of winning the contest against the newest link, if both bid alike. */
  function chanceOf({ prospect }: MoveOption): number {
    const { actor: rival, die, attribute } = topLink(contest);
    const bonus = table.play.characters[rival.id]?.attributes[attribute] ?? 0;
    const taunted = (id: string) => contest.entrants[id]?.taunted;
    const draw = drawWinner(rival, whoIs(table.play, actor));
    return (
      1 -
      actorChance(
        { die, bonus, taunted: taunted(rival.id) },
        { ...prospect, taunted: taunted(actor.id) },
        draw,
      )
    );
  }

  function choose(option: MoveOption) {
    const { aim } = option;
    const needsTarget = contested
      ? aim === 'friend' || aimsElsewhere
      : aim !== 'self' && aim !== 'rivals';
    if (needsTarget) aiming = option;
    else void act(option);
  }
</script>

{#if aiming}
  {const option = $derived(aiming)}
  <Question text="{option.label}: at whom?">{option.hint}</Question>
  <Targets
    {actor}
    {contest}
    aim={option.aim}
    mayBeNobody={!contested}
    onchoose={(target) => act(option, target)}
    onback={() => (aiming = undefined)}
  />
{:else}
  <Question
    text={contested
      ? `How does ${actor.name} stop ${contested.name}?`
      : `What does ${actor.name} do?`}
  />
  {#key showsAll}
    <div class="tiles settling">
      {#each showsAll ? [...first, ...more, ...own] : first as option, index (index)}
        <button class="two-line" data-key={digitKey(index)} onclick={() => choose(option)}>
          {option.label}<small>{option.hint}</small>
          {#if contested}<small>{percent(chanceOf(option))} before bids</small>{/if}
        </button>
      {/each}
      {#if !showsAll}
        <button class="more" data-key="o" onclick={() => (showsAll = true)}>More…</button>
      {:else if contested}
        <Chip
          type="checkbox"
          checked={aimsElsewhere}
          onchange={() => (aimsElsewhere = !aimsElsewhere)}
        >
          Another target
        </Chip>
      {/if}
    </div>
  {/key}
  <div class="last">
    <input
      dir="auto"
      aria-label="In your own words"
      placeholder="Your words, if you like"
      autocomplete="off"
      bind:value={words}
    />
    <button
      data-key="x"
      onclick={() => table.send({ type: contested ? 'backOut' : 'passTurn', prompt: prompt.id })}
    >
      {contested ? 'Back out' : 'Pass'}
    </button>
  </div>
{/if}

<style>
  .tiles {
    grid-template-columns: repeat(3, 1fr);
  }
  .tiles button {
    min-height: 3rem;
  }
  .more {
    color: var(--muted);
  }
  .last {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem;
  }
  .last button {
    min-width: 5.5rem;
  }
</style>
