<!-- The rolls, wounds and spells that are under way for someone else. -->
<script lang="ts">
  import { characterIn } from '@riposte/engine';
  import {
    aboutOf,
    isDefence,
    isQuick,
    ownSides,
    rollName,
    type Task,
  } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib';
  import { Send, useMatrix } from '../table.ts';

  const table = useMatrix();
  const sheet = (id: string) => characterIn(table.play, id);

  function wordsFor(task: Task): [text: string, about?: string] | undefined {
    if (task.kind === 'cells')
      return [`${sheet(task.character).name} is picking the cells of a wound`];
    if (task.kind === 'craftPlan')
      return [`${sheet(task.character).name} is crafting a spell`, task.effect];
    if (task.kind === 'proposal' && !table.isNarrator)
      return [`${sheet(task.character).name}'s proposal is with the narrator`, task.truth.title];
    // Players learn of each other's saves from the dock, and a phone has no room for a list of them.
    if (task.kind !== 'call' || (isDefence(task.aim) && !table.isNarrator)) return undefined;
    const sides = ownSides(task).map(
      ({ character, test }) =>
        `${sheet(character).name} rolls ${rollName(table.setup, { test, isQuick: isQuick(sheet(character).ratings) || undefined })}`,
    );
    return [sides.join(', and '), aboutOf(table.setup, task)];
  }

  const isInDock = (task: Task) =>
    table.decisions.some((asked) => 'task' in asked && asked.task.id === task.id);
  const shown = $derived(
    table.play.tasks.flatMap((task) => {
      const words = wordsFor(task);
      const isShown = !isInDock(task) || (table.isNarrator && task.kind !== 'craftPlan');
      return words && isShown ? { id: task.id, text: words[0], about: words[1] } : [];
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
          <Send class="quiet small fixed" command={{ type: 'dismiss', task: id }}>Call it off</Send>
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
