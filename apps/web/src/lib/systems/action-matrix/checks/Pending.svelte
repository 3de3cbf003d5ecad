<!-- The rolls, wounds and spells that are under way for someone else. -->
<script lang="ts">
  import {
    characterIn,
    isDefence,
    ownSides,
    rollName,
    type Matter,
  } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib';
  import { Send, useMatrix } from '../table.ts';

  const table = useMatrix();
  const sheet = (id: string) => characterIn(table.play, id);

  function wordsFor(matter: Matter): [text: string, about?: string] | undefined {
    if (matter.kind === 'cells')
      return [`${sheet(matter.character).name} is picking the cells of a wound`];
    if (matter.kind === 'craftPlan')
      return [`${sheet(matter.character).name} is crafting a spell`, matter.effect];
    // Players learn of each other's saves from the dock, and a phone has no room for a list of them.
    if (matter.kind !== 'call' || (isDefence(matter.aim) && !table.isNarrator)) return undefined;
    const sides = ownSides(matter).map(
      ({ character, test }) =>
        `${sheet(character).name} rolls ${rollName(table.setup, sheet(character), test)}`,
    );
    return [sides.join(', and '), matter.about];
  }

  const isInDock = (matter: Matter) =>
    !!table.decision && 'matter' in table.decision && table.decision.matter.id === matter.id;
  const shown = $derived(
    table.play.matters.flatMap((matter) => {
      const words = wordsFor(matter);
      const isShown = !isInDock(matter) || (table.isNarrator && matter.kind !== 'craftPlan');
      return words && isShown ? { id: matter.id, text: words[0], about: words[1] } : [];
    }),
  );
</script>

{#if shown.length}
  <ul aria-label="Under way">
    {#each shown as { id, text, about } (id)}
      <li class="spread">
        <p class="small">
          {#if about}{isolated(about)} ·{/if}
          <span class="muted">{isolated(text)}…</span>
        </p>
        {#if table.isNarrator}
          <Send class="quiet small fixed" command={{ type: 'dismiss', matter: id }}>
            Call it off
          </Send>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0.4rem 0.15rem 0.4rem 0.75rem;
    border: 1px dashed var(--control-hover);
    border-radius: var(--radius);
  }
</style>
