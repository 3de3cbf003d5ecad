<script lang="ts">
  import { known } from '@riposte/engine';
  import { actorChance, drawWinner, topLink, whoInContest } from '@riposte/engine/systems/contests';
  import { Button, Chip, digitKey, percent, Question } from '$lib';
  import { Send, useContests, type PromptOf } from '../table.ts';
  import Aiming from './Aiming.svelte';
  import { movesFor, type MoveOption } from './moves.ts';

  let { prompt }: { prompt: PromptOf<'turn' | 'claim'> } = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const actor = $derived(known(table.play.characters[prompt.character]));
  const contested = $derived(prompt.kind === 'claim' ? topLink(contest).actor : null);
  const { first, more, own } = $derived(
    movesFor(actor, table.setup.weapons, contest.kind, prompt.kind),
  );

  const isHeld = $derived(
    table.play.autopilotHeldAt === table.play.steps && table.setup.pilots[actor.id]?.on,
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
    const taunted = (id: string) => contest.fighters[id]?.taunted;
    const theirs = { die, bonus, taunted: taunted(rival.id) };
    const own = { ...prospect, taunted: taunted(actor.id) };
    return 1 - actorChance(theirs, own, drawWinner(rival, whoInContest(table.play, actor)));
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
  <Aiming
    {actor}
    {contest}
    {option}
    mayBeNobody={option.aim === 'any' && !contested}
    onpick={(target) => act(option, target)}
    onback={() => (aiming = undefined)}
  />
{:else}
  <Question
    text={contested
      ? `How does ${actor.name} stop ${contested.name}?`
      : `What does ${actor.name} do?`}
  >
    {isHeld ? 'After an undo, the autopilot leaves this to you' : ''}
  </Question>
  {#key showsAll}
    <div class="tiles settling">
      {#each showsAll ? [...first, ...more, ...own] : first as option, index (index)}
        <Button hint={option.hint} key={digitKey(index)} onclick={() => choose(option)}>
          {option.label}
          {#if contested}<small style:order="1">{percent(chanceOf(option))} before bids</small>{/if}
        </Button>
      {/each}
      {#if !showsAll}
        <Button class="muted" key="o" onclick={() => (showsAll = true)}>More…</Button>
      {:else if contested}
        <Chip type="checkbox" bind:checked={aimsElsewhere}>Another target</Chip>
      {/if}
    </div>
  {/key}
  <div class="one-line">
    <input
      dir="auto"
      aria-label="In your own words"
      placeholder="Your words, if you like"
      autocomplete="off"
      bind:value={words}
    />
    <Send
      class="fixed"
      key="x"
      command={{ type: contested ? 'backOut' : 'passTurn', prompt: prompt.id }}
    >
      {contested ? 'Back out' : 'Pass'}
    </Send>
  </div>
{/if}

<style>
  .tiles {
    grid-template-columns: repeat(3, 1fr);
    grid-auto-rows: minmax(3rem, auto);
  }
</style>
