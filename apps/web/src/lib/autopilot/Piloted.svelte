<!-- The dock's word that the autopilot has someone's characters, or has stopped for the narrator. -->
<script lang="ts">
  import { idsOf, isOnAutopilot, listed, namesOf } from '@riposte/engine';
  import { Button, isolated } from '$lib';
  import { useTable } from '../table/live-table.svelte.ts';

  const table = useTable();
  const piloted = $derived(
    (table.isNarrator ? table.cast : table.ownCharacters).filter(({ id }) =>
      isOnAutopilot(table.view, id),
    ),
  );
  const turn = () =>
    table.send({ type: 'setAutopilot', characters: idsOf(piloted), on: table.isNarrator });
</script>

{#if piloted.length}
  <div class="spread small settling">
    {#if table.isNarrator}
      <span class="muted">After an undo, the autopilot leaves this to you.</span>
      <Button class="small fixed" onclick={turn}>Let it go on</Button>
    {:else}
      <span>The autopilot plays {isolated(listed(namesOf(piloted)))}.</span>
      <Button primary class="fixed" onclick={turn}>Take back</Button>
    {/if}
  </div>
{/if}
