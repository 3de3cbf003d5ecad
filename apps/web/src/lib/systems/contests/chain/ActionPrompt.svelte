<script lang="ts">
  import { known } from '@riposte/engine';
  import { keepsWatch, obstaclesLeft, partyOf } from '@riposte/engine/systems/contests';
  import { spellsOf, topLink } from '@riposte/engine/systems/contests';
  import type { AnyMove, ContestsCommand } from '@riposte/engine/systems/contests';
  import type { Snippet } from 'svelte';
  import { Button, Chip, digitKey, Question } from '$lib';
  import { later } from '../later.ts';
  import { useContests, type PromptOf } from '../table.ts';
  import { keepWords, movesFor, type MoveOption } from './moves.ts';
  import MoveTiles from './MoveTiles.svelte';

  interface Props {
    prompt: PromptOf<'turn' | 'claim'>;
    /** Others who are to do the same on their turns. */
    also?: string[];
    /** Goes above the moves. */
    children?: Snippet<[likeliest: MoveOption | undefined, act: typeof act]>;
  }
  let { prompt, also, children: above }: Props = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const actor = $derived(known(table.play.characters[prompt.character]));
  const contested = $derived(prompt.kind === 'claim' ? topLink(contest).actor : null);
  const { first, all } = $derived(movesFor(actor, table.setup, contest, prompt.kind));

  const draft = keepWords(() => prompt.character);
  let showsAll = $state(false);
  let aimsElsewhere = $state(false);
  let chosen = $state<string>();
  const aiming = $derived(all.find(({ key }) => key === chosen));

  const Aiming = later('Aiming');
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
  function act(move: AnyMove, target?: string): void {
    const others = also?.filter((id) => id !== target);
    void answer({ type: 'act', prompt: prompt.id, move, target, also: others, ...draft.fields });
  }

  function choose(option: MoveOption) {
    const { aim } = option;
    const needsTarget = contested
      ? aim === 'friend' || aimsElsewhere
      : aim !== 'self' && aim !== 'rivals';
    if (needsTarget) chosen = option.key;
    else act(option.move);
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
    option={{ ...option, label: draft.fields.words || option.label }}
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
    {contested ? 'Odds before bids' : ''}
  </Question>
  {@render above?.(first[0], act)}
  <MoveTiles {actor} {draft} options={shown} isClaim={!!contested} onpick={choose}>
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
    {#snippet beside()}
      <Button
        class="fixed"
        key="x"
        onclick={() => answer({ type: contested ? 'backOut' : 'passTurn', prompt: prompt.id })}
      >
        {contested ? 'Back out' : 'Pass'}
      </Button>
    {/snippet}
  </MoveTiles>
{/if}
