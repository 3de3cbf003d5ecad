<!-- A session told as a story, under the faces of those who were in it. -->
<script lang="ts">
  import { groupsOf, type Session, type Who } from '@riposte/engine';
  import type { Recap } from '@riposte/protocol';
  import Face from '$lib/faces/Face.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import TableDialog from '$lib/table/TableDialog.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Working from '$lib/progress/Working.svelte';
  import RecapDialog from './RecapDialog.svelte';

  let { number, session, onclose }: { number: number; session: Session; onclose(): void } =
    $props();
  const table = useTable();
  const { from, rewritten = 0 } = $derived(session);

  // It is read again when the narrator rewrites it. The old one stays up meanwhile, with any open draft.
  let recap = $state.raw<Recap>();
  let problem = $state<string>();
  let read = $state(0);
  $effect(() => {
    const wanted = rewritten;
    table.api.recap(table.id, number).then(
      (told) => void (wanted === rewritten && ([recap, read, problem] = [told, wanted, undefined])),
      (error: Error) => (problem = error.message),
    );
  });
</script>

<TableDialog title="Session {number}" {onclose}>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if !recap}
    <Working label="Reading the session" />
  {:else}
    {#if recap.cast.length}
      {const groups = $derived(groupsOf(recap.cast as Who[]))}
      <ul class={['cast', { many: groups.length > 8 }]} aria-label="In this session">
        {#each groups as { id, name, members } (id)}
          <li class="lines centred small">
            <Face who={members[0]} size={3.25} isPassive />
            <bdi>{name}</bdi>
          </li>
        {/each}
      </ul>
    {/if}
    {#if recap.story}
      <div class="account"><Markdown text={recap.story} /></div>
    {:else}
      <p class="muted">There is nothing to tell yet.</p>
    {/if}
    {#if recap.isRewritten}<p class="small muted">In the narrator’s own words.</p>
    {:else if table.isNarrator}
      <p class="small muted">Star a message in the story to keep it here.</p>
    {/if}
    {#if table.isNarrator}
      <div class="split">
        <Opener opens={RecapDialog} props={{ session, text: recap.story, read }}>
          Edit the recap
        </Opener>
        {#if recap.isRewritten}
          <Confirm
            label="Discard my edit"
            question="Go back to the generated recap?"
            onconfirm={() => table.send({ type: 'writeRecap', from })}
          >
            It is told from the story again, with the messages that you have starred.
          </Confirm>
        {:else if !recap.story}
          <Confirm
            label="Remove"
            question="Remove session {number}?"
            onconfirm={() => table.send({ type: 'removeSession', from })}
          >
            Whatever was said stays in the story.
            {number < table.campaign.sessions.length
              ? 'Each later session takes the number before its own.'
              : ''}
          </Confirm>
        {/if}
      </div>
    {/if}
  {/if}
</TableDialog>

<style>
  .cast {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 0.6rem 0.3rem;
  }
  /* Or they would fill a phone before the story began. */
  .many {
    --face: 2.25rem;
    grid-template-columns: repeat(auto-fill, minmax(3.8rem, 1fr));
    gap: 0.4rem 0.15rem;

    li {
      font-size: 0.68rem;
    }
  }

  .cast li {
    gap: 0.2rem;
    align-content: start;
    line-height: 1.2;
  }
  .account :global(div.told) {
    gap: 0.6em;
  }
  .account :global(div.told :is(h1, h2, h3, h4, h5, h6)) {
    padding-top: 0.7rem;
    border-top: 1px solid var(--control);
    color: var(--decision-text);
    font-size: 1.25rem;
  }
  .account :global(div.told > :first-child) {
    padding-top: 0;
    border-top: 0;
  }
  .account :global(div.told blockquote) {
    border-color: var(--decision-text);
    color: inherit;
  }
</style>
