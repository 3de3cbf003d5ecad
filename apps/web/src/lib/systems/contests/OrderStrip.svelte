<script lang="ts">
  import { liveChain, type Contest } from '@riposte/engine/systems/contests';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Term from '$lib/ui/Term.svelte';
  import { RULES } from './glossary.ts';
  import { isFoe, useContests } from './table.ts';

  let { contest }: { contest: Contest } = $props();
  const table = useContests();

  const acting = $derived(
    contest.step.kind === 'turn' ? contest.step.character : liveChain(contest)?.links[0]?.actor.id,
  );
  const places = $derived(
    contest.order
      .flatMap(({ character: id, total }, index) => {
        const character = table.play.characters[id];
        return character
          ? [{ character, total, rank: index + 1, isReady: contest.ready.includes(id) }]
          : [];
      })
      .reverse(),
  );
</script>

<div>
  <p class="spread eyebrow">
    <span>Acts first</span><span>
      <Term rule={RULES.initiative}>Acts last, interrupts first</Term>
    </span>
  </p>
  <ol aria-label="Turn order">
    {#each places as { character, total, rank, isReady } (character.id)}
      <li
        class={{ spent: !isReady && character.id !== acting }}
        aria-current={character.id === acting}
        title="{character.name}: initiative {total}"
      >
        <Avatar name={character.name} foe={isFoe(table.play, character)} size={2.1} />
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
    font-size: 0.64rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, calc(2.1rem + 8px));
    gap: 0.1rem;
    justify-content: space-between;
    margin-top: 0.25rem;
  }
  li {
    position: relative;
    padding: 2px;
    border: 2px solid transparent;
    border-radius: 0.8rem;
  }
  .rolling {
    grid-column: 1 / -1;
  }
  [aria-current='true'] {
    border-color: var(--decision);
  }
  .spent > :global(.avatar) {
    background: none;
    box-shadow: inset 0 0 0 1px var(--control-hover);
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  small {
    position: absolute;
    right: -0.3rem;
    bottom: -0.3rem;
    min-width: 1rem;
    border-radius: 1rem;
    background: var(--page);
    font-size: 0.68rem;
    font-weight: 700;
    text-align: center;
  }
</style>
