<!-- On an NPC's turn: who else gets the same order, and their usual move at one tap. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { followersOf, isStanding, partyOf } from '@riposte/engine/systems/contests';
  import type { Character, Move } from '@riposte/engine/systems/contests';
  import { Choice, isolated } from '$lib';
  import Targets from '$lib/fight/Targets.svelte';
  import type { MoveOption } from '../chain/moves.ts';
  import { targetFor } from '../chain/targets.ts';
  import { useContests } from '../table.ts';

  interface Props {
    actor: Character;
    usual?: MoveOption;
    /** The others who are to follow, once the narrator has chosen. */
    also: string[];
    onalso(others: string[]): void;
    onpick(move: Move, target: string): void;
  }
  let { actor, usual, also, onalso, onpick }: Props = $props();
  const table = useContests();
  const contest = $derived(known(table.play.fight));

  const { name, alike, all } = $derived(followersOf(table.view, contest, actor.id));
  const groups = $derived([
    { label: `Only ${actor.name}`, others: [] },
    ...(alike.length ? [{ label: name, others: alike }] : []),
    ...(all.length > alike.length ? [{ label: `All ${all.length + 1}`, others: all }] : []),
  ]);
  const rivals = $derived(
    table.cast.filter(
      ({ id }) => isStanding(table.play, id) && partyOf(contest, id) !== partyOf(contest, actor.id),
    ),
  );
</script>

{#if all.length}
  <div class="who settling">
    <Choice
      label="Who does it"
      options={groups.map(({ label, others }) => ({ label, value: String(others) }))}
      bind:value={() => String(also), (ids) => onalso(ids ? ids.split(',') : [])}
    />
  </div>
{/if}
{#if usual?.aim === 'foe' && rivals.length}
  {const { label, hint, move } = $derived(usual)}
  <p class="small muted"><strong>{isolated(label)}</strong> ({hint}) at</p>
  <Targets
    isVerbHidden
    hasKeys={false}
    targets={rivals.map((one) => targetFor(table, contest, one))}
    onpick={(target) => onpick(move, target)}
  />
{/if}

<style>
  /* The chips say it themselves, and the dock is tall enough. */
  .who :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
