<!-- One person's notes with their seals broken, and a way to answer. -->
<script lang="ts">
  import { documentsOf, known, type SealedNote, type StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { FormDialog, isolated, keepDraft, TextField } from '$lib';
  import HandoutCard from '$lib/story/HandoutCard.svelte';
  import StoryEntry from '$lib/story/StoryEntry.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  interface Props {
    notes: SealedNote[];
    /** Called once a note's words are here, so that one which cannot be fetched stays sealed. */
    onread(notes: number[]): void;
    onclose(): void;
  }
  let { notes, onread, onclose }: Props = $props();
  const table = useTable();
  const { seat, from } = untrack(() => known(notes[0]));
  const draft = keepDraft(`answer.${seat}`, () => ({ text: '' }));
  const { fields } = draft;

  /** Whispers from further back than this phone has read. Null for one that has been taken back. */
  let fetched = $state.raw<Record<number, StoryLine | null>>({});
  const lineOf = ({ seq }: SealedNote) =>
    table.story.passages.find((passage) => passage.seq === seq)?.lines[0] ?? fetched[seq];
  const handoutOf = ({ handout }: SealedNote) =>
    documentsOf(table.view, table.seat).handouts.find(({ id }) => id === handout) ??
    (table.loadedSections.includes('journal') ? null : undefined);
  const contentOf = (note: SealedNote) => (note.handout ? handoutOf(note) : lineOf(note));
  const missing = $derived(notes.find((note) => contentOf(note) === undefined));

  async function fetchWhisper(seq: number) {
    const page = await table.storyBefore(seq + 1);
    if (!page) return;
    const passage = table.story.current(page.passages).find((one) => one.seq === seq);
    fetched = { ...fetched, [seq]: passage?.lines[0] ?? null };
  }

  $effect(() => {
    if (missing?.handout) table.open('journal');
    else if (missing && table.status === 'live') void fetchWhisper(missing.seq);
    else if (!missing) {
      const all = notes.map(({ seq }) => seq);
      untrack(() => onread(all));
    }
  });
</script>

<FormDialog
  title={isolated(`From ${from}`)}
  action="Whisper back"
  done="Whispered."
  {draft}
  submit={() => table.attempt({ type: 'say', text: fields.text, to: [seat] })}
  {onclose}
>
  {#each notes as note (note.seq)}
    {const content = $derived(contentOf(note))}
    <div class="note" data-theme="light">
      {#if !content}
        <p class="muted">{content === null ? 'It has been taken back.' : 'Opening…'}</p>
      {:else if 'title' in content}
        <HandoutCard handout={content} />
      {:else}
        <StoryEntry line={content} />
      {/if}
    </div>
  {/each}
  <TextField label={isolated(`Your answer, to ${from} alone`)} bind:value={fields.text} />
</FormDialog>

<style>
  /* Paper, in either theme. */
  .note {
    --card: transparent;
    --friend-ground: transparent;
    --friend: #5c4a26;
    padding: 0.4rem;
    border: 1px solid #b79c66;
    border-radius: 0.4rem;
    background: linear-gradient(#f9efd8, #ecdcb6);
    color: var(--text);
    transform-origin: top;
    animation: unfold 350ms ease-out;
  }
  .note :global(.line.secret .told) {
    font-size: 1.3rem;
  }
  @keyframes unfold {
    from {
      opacity: 0;
      transform: perspective(40rem) rotateX(-70deg);
    }
  }
</style>
