<script lang="ts">
  import { liveChain, type Contest } from '@riposte/engine/systems/contests';
  import { Face, Term } from '$lib';
  import { RULES } from '../glossary.ts';
  import { isFoe, sheetsOf, useContests } from '../table.ts';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();

  const acting = $derived(
    contest.step.kind === 'turn' ? contest.step.character : liveChain(contest)?.links[0]?.actor.id,
  );
  const places = $derived(
    contest.order.flatMap((place, index) =>
      sheetsOf(table.play, [place.character]).map((character) => ({
        ...place,
        character,
        rank: index + 1,
      })),
    ),
  );
</script>

<div class="strip">
  <p class="spread eyebrow">
    <span>Acts first</span>
    <Term rule={RULES.initiative}>Acts last, interrupts first</Term>
  </p>
  <ol
    aria-label="Turn order"
    style:--across={Math.ceil(places.length / Math.ceil(places.length / 11)) || 1}
  >
    {#each places.toReversed() as { character, total, rank } (character.id)}
      {const isReady = $derived(contest.ready.includes(character.id))}
      <li
        class={{ spent: !isReady && character.id !== acting }}
        aria-current={character.id === acting}
        title={total ? `${character.name}: initiative ${total}` : character.name}
      >
        <Face who={character} foe={isFoe(table.play, character)} />
        <span class="unseen">
          {character.name}, {isReady ? 'has an action' : 'no action left'}, rank
        </span>
        <small>{rank}</small>
      </li>
    {:else}
      <li class="small muted rolling">Rolling initiative…</li>
    {/each}
  </ol>
</div>

<style>
  p {
    font-size: 0.69rem;
  }
  .strip {
    container-type: inline-size;
  }
  /* The faces shrink until eleven fit on a line. */
  ol {
    --face: min(2.1rem, 100cqw / var(--across) - 6px);
    display: grid;
    grid-template-columns: repeat(var(--across), max-content);
    row-gap: 0.2rem;
    justify-content: space-between;
    margin-block: 0.25rem;
  }
  li {
    position: relative;
    padding: 1px;
    border: 2px solid transparent;
    border-radius: 30%;
  }
  .rolling {
    grid-column: 1 / -1;
  }
  [aria-current='true'] {
    border-color: var(--decision);
  }
  .spent > :global(.face) {
    opacity: 0.35;
  }
  small {
    position: absolute;
    right: -0.15rem;
    bottom: -0.45rem;
    min-width: 1rem;
    border-radius: 1rem;
    background: var(--page);
    font-size: 0.7rem;
    font-weight: 700;
    text-align: center;
  }
</style>
