<script lang="ts">
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { dayOf } from '$lib/ui/text.ts';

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
  {#each listed as { number, ...session } (session.from)}
    <Opener
      class="recap"
      load={() => import('../journal/Recap.svelte')}
      props={{ number, session }}
    >
      Recap of session {number}
      <span class="small muted">{session.to ? dayOf(session.at) : 'so far'}</span>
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
