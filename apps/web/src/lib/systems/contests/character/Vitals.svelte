<script lang="ts">
  import { maxHealth } from '@riposte/engine/systems/contests';
  import { useContests } from '../table.ts';

  const table = useContests();
  const own = $derived(table.ownCharacters);
  const deciding = $derived(
    table.decision && 'character' in table.decision ? table.decision.character : null,
  );
  const character = $derived(own.find(({ id }) => id === deciding) ?? own[0]);
  const entrant = $derived(character && table.play.contest?.entrants[character.id]);
</script>

{#if character}
  <div
    class={['small muted', { crowded: entrant && own.length > 1 }]}
    role="group"
    aria-label="{character.name}'s numbers"
  >
    {#if !entrant || own.length > 1}<p class="clipped"><bdi>{character.name}</bdi></p>{/if}
    {#if entrant}<p>energy <strong class="energy">{entrant.energy}</strong></p>{/if}
    <p>health <strong>{character.health}</strong>/{maxHealth(character)}</p>
  </div>
{/if}

<style>
  div {
    flex: none;
    max-width: 7rem;
    line-height: 1.3;
    text-align: end;
  }
  .crowded {
    font-size: 0.75rem;
    line-height: 1.15;
  }
  strong {
    color: var(--text);
  }
  .energy {
    color: var(--decision-text);
  }
</style>
