<script lang="ts">
  import { isOnAutopilot, known } from '@riposte/engine';
  import {
    interruptChance,
    keepsWatch,
    obstaclesLeft,
    partyOf,
  } from '@riposte/engine/systems/contests';
  import { spellsOf, topLink } from '@riposte/engine/systems/contests';
  import type { AnyMove, ContestsCommand } from '@riposte/engine/systems/contests';
  import { Button, Chip, digitKey, keepDraft, percent, Question, Restored } from '$lib';
  import { later } from '../later.ts';
  import { useContests, type PromptOf } from '../table.ts';
  import Aiming from './Aiming.svelte';
  import { movesFor, type MoveOption } from './moves.ts';

  let { prompt }: { prompt: PromptOf<'turn' | 'claim'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const actor = $derived(known(table.play.characters[prompt.character]));
  const contested = $derived(prompt.kind === 'claim' ? topLink(contest).actor : null);
  const { first, all } = $derived(movesFor(actor, table.setup, contest, prompt.kind));

  const isHeld = $derived(table.play.held && isOnAutopilot(table.view, actor.id));

  // Named for the character, so that their words outlast an undo or a skipped turn.
  const draft = keepDraft(
    () => `words.${prompt.character}`,
    () => ({ words: '' }),
  );
  let showsAll = $state(false);
  let aimsElsewhere = $state(false);
  let chosen = $state<string>();
  const aiming = $derived(all.find(({ key }) => key === chosen));

  // Each has one tile, however many spells or obstacles there are.
  const PICKERS = { Obstacle: later('ObstaclePicker'), Spells: later('SpellPicker') };
  let picker = $state<keyof typeof PICKERS>();
  const pickers = $derived(
    (
      [
        [
          'Obstacle',
          contested || keepsWatch(contest, partyOf(contest, actor.id))
            ? []
            : obstaclesLeft(table.play),
        ],
        ['Spells', spellsOf(table.setup.spells, actor)],
      ] as const
    ).filter(([, things]) => things.length),
  );
  const shown = $derived(showsAll ? all : first.slice(0, first.length - pickers.length));

  async function answer(command: ContestsCommand) {
    if (await table.send(command)) await draft.discard();
  }
  const act = (move: AnyMove, target?: string) =>
    answer({ type: 'act', prompt: prompt.id, move, target, ...draft.fields });

  function choose(option: MoveOption) {
    const { aim } = option;
    const needsTarget = contested
      ? aim === 'friend' || aimsElsewhere
      : aim !== 'self' && aim !== 'rivals';
    if (needsTarget) chosen = option.key;
    else void act(option.move);
  }
</script>

{#if picker}
  {const Picker = $derived(PICKERS[picker])}
  <Picker {actor} isClaim={!!contested} onpick={act} onback={() => (picker = undefined)} />
{:else if aiming}
  {const option = $derived(aiming)}
  <Aiming
    {actor}
    {contest}
    {option}
    mayBeNobody={option.aim === 'any' && !contested}
    onpick={(target) => act(option.move, target)}
    onback={() => (chosen = undefined)}
  />
{:else}
  <Question
    text={contested
      ? `How does ${actor.name} stop ${contested.name}?`
      : `What does ${actor.name} do?`}
  >
    {isHeld
      ? 'After an undo, the autopilot leaves this to you'
      : contested
        ? 'Odds before bids'
        : ''}
  </Question>
  {#key showsAll}
    <div class="tiles settling">
      {#each shown as option, index (option.key)}
        <Button hint={option.hint} key={digitKey(index)} onclick={() => choose(option)}>
          {option.label}
          {#if contested}
            {const chance = $derived(interruptChance(table.view, actor.id, option.move))}
            <small style:order="1">wins {percent(chance)}</small>
          {/if}
        </Button>
      {/each}
      {#each pickers as [name, things], index (name)}
        <Button
          hint={things[1] ? `${things.length} to pick from` : things[0]?.name}
          key={digitKey(shown.length + index)}
          onclick={() => (picker = name)}
        >
          {table.say(name)}…
        </Button>
      {/each}
      {#if !showsAll}
        <Button class="muted" key="o" onclick={() => (showsAll = true)}>More…</Button>
      {:else if contested}
        <Chip type="checkbox" bind:checked={aimsElsewhere}>Another target</Chip>
      {/if}
    </div>
  {/key}
  <Restored {draft} />
  <div class="one-line">
    <input
      dir="auto"
      aria-label="In your own words"
      placeholder="Your words, if you like"
      autocomplete="off"
      bind:value={draft.fields.words}
    />
    <Button
      class="fixed"
      key="x"
      onclick={() => answer({ type: contested ? 'backOut' : 'passTurn', prompt: prompt.id })}
    >
      {contested ? 'Back out' : 'Pass'}
    </Button>
  </div>
{/if}

<style>
  .tiles {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: minmax(3rem, auto);
  }
  .tiles > :global(button) {
    overflow-wrap: anywhere;
  }
</style>
