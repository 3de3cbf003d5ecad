<script lang="ts">
  import type { Contest } from '@riposte/engine/systems/contests';
  import { Face, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { turnOf } from '../staging.ts';
  import { isFoe, useContests } from '../table.ts';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();

  const places = $derived(
    contest.order.flatMap(({ character: id, total }, index) => {
      const character = table.play.characters[id];
      return character ? { character, total, rank: index + 1 } : [];
    }),
  );
</script>

<div class="strip shaded">
  <ol
    aria-label="Turn order"
    style:--across={Math.ceil(places.length / Math.ceil(places.length / 13)) || 1}
  >
    {#each places.toReversed() as { character, total, rank } (character.id)}
      {const isReady = $derived(contest.ready.includes(character.id))}
      {const turn = $derived(turnOf(contest, character.id))}
      <li
        class={turn}
        aria-current={turn === 'acting'}
        title={total ? `${character.name}: initiative ${total}` : character.name}
      >
        <Face who={character} foe={isFoe(table.play, character)} />
        <span class="unseen">
          {character.name}, {isReady ? 'has an action' : 'no action left'}, rank
        </span>
        <small class={{ unseen: places.length > 8 }}>{rank}</small>
      </li>
    {:else}
      <li class="small muted">Rolling initiative…</li>
    {/each}
  </ol>
  <span class="small muted"><Term rule={RULES.initiative}>Order</Term></span>
</div>

<style>
  .strip {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-self: center;
    padding: 0.25rem 0.5rem;
  }
  .strip > span {
    flex: none;
    order: -1;
    font-size: 0.7rem;
  }
  /* The faces shrink until thirteen fit on a line. */
  ol {
    --face: min(2.1rem, (100cqw - 3.6rem) / var(--across) - 3px);
    display: grid;
    grid-template-columns: repeat(var(--across), max-content);
    gap: 0.3rem 3px;
  }
  li {
    position: relative;
  }
  .acting > :global(.face) {
    outline: 2px solid var(--decision-text);
  }
  .acted > :global(.face) {
    filter: grayscale(1) opacity(0.5);
    transform: scale(0.78);
  }
  small {
    position: absolute;
    right: -0.1rem;
    bottom: -0.25rem;
    min-width: 0.8rem;
    border-radius: 1rem;
    background: var(--page);
    font: 700 0.6rem/1.3 var(--sans);
    text-align: center;
  }
</style>
