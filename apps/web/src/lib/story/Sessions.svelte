<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { dayOf, isolated } from '$lib/ui/text.ts';

  const table = useTable();
  const { sessions, inSession } = $derived(table.campaign);
  const PARTS = [
    ['scenes', 'Scenes'],
    ['contests', 'Contests and fights'],
    ['wounds', 'Wounds'],
    ['canon', 'New in the journal'],
  ] as const;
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
            {#each PARTS.filter(([part]) => recap[part].length) as [part, heading] (part)}
              <div class="stack tight">
                <h3 class="eyebrow">{heading}</h3>
                <ul class="stack tight">
                  {#each recap[part] as text, index (index)}<li class="told">
                      {isolated(text)}
                    </li>{/each}
                </ul>
              </div>
            {:else}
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
            {/each}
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
  li {
    padding-left: 0.6rem;
    border-left: 2px solid var(--control-hover);
  }
</style>
