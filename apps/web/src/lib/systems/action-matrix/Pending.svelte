<!-- The rolls, wounds and spells that are under way for someone else. -->
<script lang="ts">
  import { characterIn, testName, type Matter } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib/ui/text.ts';
  import { useMatrix } from './table.ts';

  const table = useMatrix();
  const nameOf = (id: string) => characterIn(table.play, id).name;

  function wordsFor(matter: Matter): [text: string, about?: string] | undefined {
    if (matter.kind === 'cells')
      return [`${nameOf(matter.character)} is picking the cells of a wound`];
    if (matter.kind === 'craftPlan')
      return [`${nameOf(matter.character)} is crafting a spell`, matter.effect];
    if (matter.kind !== 'call') return undefined;
    const sides = matter.sides.map(
      ({ character, test }) => `${nameOf(character)} (${testName(table.setup, test)})`,
    );
    return [sides.join(' against '), matter.about];
  }

  const isInDock = (matter: Matter) =>
    !!table.decision && 'matter' in table.decision && table.decision.matter.id === matter.id;
</script>

{#each table.play.matters as matter (matter.id)}
  {const words = $derived(wordsFor(matter))}
  {#if words && (!isInDock(matter) || (table.isNarrator && matter.kind !== 'craftPlan'))}
    <div class="pending spread">
      <div>
        {#if words[1]}<p class="told">{isolated(words[1])}</p>{/if}
        <p class="small muted">{isolated(words[0])}…</p>
      </div>
      {#if table.isNarrator}
        <button class="quiet" onclick={() => table.send({ type: 'dismiss', matter: matter.id })}>
          Call it off
        </button>
      {/if}
    </div>
  {/if}
{/each}

<style>
  .pending {
    padding: 0.4rem 0.75rem;
    border: 1px dashed var(--control-hover);
    border-radius: var(--radius);
  }
  button {
    flex: none;
    margin-right: -0.6rem;
  }
</style>
