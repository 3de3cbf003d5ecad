<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { dayOf } from '$lib/ui/text.ts';
  import Recap from '../journal/Recap.svelte';

  const table = useTable();
  const { sessions, inSession } = $derived(table.campaign);
  const LISTED_AT_FIRST = 2;
  let showsAll = $state(false);
  const listed = $derived(
    sessions
      .map((session, index) => ({ ...session, number: index + 1 }))
      .reverse()
      .slice(0, showsAll ? undefined : LISTED_AT_FIRST),
  );
</script>

<div class="stack tight">
  {#if table.isNarrator && inSession}
    <Confirm
      class=""
      label="End session {sessions.length}"
      question="End the session?"
      onconfirm={() => table.send({ type: 'endSession' })}
    >
      Its recap stops here, and it cannot be taken up again.
    </Confirm>
  {:else if table.isNarrator}
    <button onclick={() => table.send({ type: 'startSession' })}>
      Start session {sessions.length + 1}
    </button>
  {/if}
  {#each listed as { from, at, to, number } (from)}
    <Opener class="recap">
      Recap of session {number} <span class="small muted">{to ? dayOf(at) : 'so far'}</span>
      {#snippet dialog(onclose)}
        <TableDialog title="Session {number}" {onclose}>
          {#await table.api.recap(table.id, number) then recap}
            <Recap {recap}>
              <p class="muted">No scenes, contests, wounds or journal entries.</p>
              {#if table.isNarrator}
                <Confirm
                  label="Remove"
                  question="Remove session {number}?"
                  onconfirm={() => table.send({ type: 'removeSession', from })}
                >
                  Whatever was said stays in the story.
                  {number < sessions.length
                    ? 'Each later session takes the number before its own.'
                    : ''}
                </Confirm>
              {/if}
            </Recap>
          {:catch error}
            <p class="problem" role="alert">{error.message}</p>
          {/await}
        </TableDialog>
      {/snippet}
    </Opener>
  {/each}
  {#if listed.length < sessions.length}<button class="quiet" onclick={() => (showsAll = true)}>
      Earlier sessions
    </button>{/if}
</div>

<style>
  div > :global(.recap) {
    justify-content: space-between;
    border: 1px solid var(--control);
    background: var(--card);
  }
</style>
