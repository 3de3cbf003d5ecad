<!-- In a player's header: how the character whom they are playing now is doing. -->
<script lang="ts">
  import { useTable } from '../table/live-table.svelte.ts';
  import { asksFor, ownInPlay, summaryOf } from './characters.ts';

  const table = useTable();
  const { Vitals } = table.screens;
  const { ownCharacters: own, draft, decision } = $derived(table);
  const character = $derived(
    own.find(({ id }) => id === draft?.character) ??
      own.find(({ id, name }) => decision && (asksFor(decision, id) || decision.who === name)) ??
      ownInPlay(table)[0],
  );
</script>

{#if character}
  {const { harm } = $derived(summaryOf(table, character))}
  <div class="lines small muted" role="group" aria-label="{character.name}'s numbers">
    <p class="clipped">
      <bdi>{character.name}</bdi>{#if harm}<span class="bad">&nbsp;· {harm}</span>{/if}
    </p>
    <Vitals {character} />
  </div>
{/if}

<style>
  div {
    flex: none;
    justify-items: end;
    max-width: 8.5rem;
    line-height: 1.3;
    text-align: end;
  }
  div :global(strong:not(.accent)) {
    color: var(--text);
  }
</style>
