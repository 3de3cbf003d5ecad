<script lang="ts">
  import {
    energyOf,
    isDown,
    isPresent,
    maxHealth,
    partyOf,
    type Character,
    type Contest,
  } from '@riposte/engine/systems/contests';
  import { digitKey } from '$lib/table/keys.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Name from '$lib/ui/Name.svelte';
  import type { MoveOption } from './moves.ts';
  import { isFoe, useContests } from '../table.ts';

  interface Props {
    actor: Character;
    contest: Contest;
    aim: MoveOption['aim'];
    mayBeNobody: boolean;
    onchoose(target?: string): void;
    onback(): void;
  }
  let { actor, contest, aim, mayBeNobody, onchoose, onback }: Props = $props();
  const table = useContests();

  const possible = $derived(
    Object.values(table.play.characters).filter(
      (other) =>
        isPresent(contest, other.id) &&
        (aim === 'any' || (other.id !== actor.id && !isDown(other))),
    ),
  );
  const likely = $derived(
    possible.filter(
      ({ id }) => (partyOf(contest, id) === partyOf(contest, actor.id)) === (aim === 'friend'),
    ),
  );
  let showsAll = $state(false);
  const shown = $derived(
    showsAll || aim === 'any'
      ? [...likely, ...possible.filter((other) => !likely.includes(other))]
      : likely,
  );
</script>

<div class="tiles settling">
  {#each shown as target, index (target.id)}
    <button class="target" data-key={digitKey(index)} onclick={() => onchoose(target.id)}>
      <Avatar name={target.name} foe={isFoe(table.play, target)} size={1.9} />
      <span class="two-line">
        <Name name={target.name} />
        <small class="clipped">
          ♥ {target.health}/{maxHealth(target)} · energy {energyOf(table.play, target.id)}
        </small>
      </span>
    </button>
  {/each}
</div>
<div class="split settling">
  <button data-key="escape" onclick={onback}>Back</button>
  {#if shown.length < possible.length}<button onclick={() => (showsAll = true)}>
      Someone else…
    </button>{/if}
  {#if aim === 'any' && mayBeNobody}<button data-key="0" onclick={() => onchoose()}>
      No target
    </button>{/if}
</div>

<style>
  .tiles {
    --tile: 9.5rem;
  }
  .target {
    justify-content: start;
    min-height: 3rem;
    padding-inline: 0.4rem;
  }
  .two-line {
    display: grid;
    padding: 0;
    text-align: start;
  }
  .split button {
    color: var(--muted);
  }
</style>
