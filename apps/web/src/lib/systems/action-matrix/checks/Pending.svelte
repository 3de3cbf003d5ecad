<!-- The rolls, wounds and spells that are under way for someone else. -->
<script lang="ts">
  import { isDefence, type Task } from '@riposte/engine/systems/action-matrix';
  import { isolated } from '$lib';
  import { captionOf } from '../staging.ts';
  import { Send, useMatrix } from '../table.ts';

  const table = useMatrix();

  // Players learn of each other's saves from the dock, and a phone has no room for a list of them.
  const isNews = (task: Task) =>
    table.isNarrator ? task.kind !== 'proposal' : task.kind !== 'call' || !isDefence(task.aim);
  const isInDock = (task: Task) =>
    table.decisions.some((asked) => 'task' in asked && asked.task.id === task.id);
  const shown = $derived(
    table.play.tasks.flatMap((task) => {
      const isShown = !isInDock(task) || (table.isNarrator && task.kind !== 'craftPlan');
      return (isShown && isNews(task) && captionOf(table.view, task)) || [];
    }),
  );
</script>

{#if shown.length}
  <ul aria-label="Under way">
    {#each shown as { id, lead: text, text: about } (id)}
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
    background: var(--card);
  }
</style>
