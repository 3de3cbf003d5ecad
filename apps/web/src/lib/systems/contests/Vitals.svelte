<script lang="ts">
  import { maxHealth } from '@riposte/engine/systems/contests';
  import { useContests } from './table.ts';

  const table = useContests();
  const own = $derived(table.ownCharacters);
  const deciding = $derived(
    table.decision && 'character' in table.decision ? table.decision.character : null,
  );
  const character = $derived(own.find(({ id }) => id === deciding) ?? own[0]);
  const entrant = $derived(character && table.play.contest?.entrants[character.id]);
</script>

{#if character}
  <div class="small muted" role="group" aria-label="{character.name}'s numbers">
    <p class="clipped">
      {#if entrant}energy <strong class="energy">{entrant.energy}</strong>{:else}<bdi>
          {character.name}
        </bdi>{/if}
    </p>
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
  strong {
    color: var(--text);
  }
  .energy {
    color: var(--decision-text);
  }
</style>
