<!-- Whispers and private handouts that wait to be opened. It takes room of its own, so it covers nothing. -->
<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import { documentsOf, type SealedNote } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import OpenedNotes from './OpenedNotes.svelte';

  const table = useTable();
  /** Opened here. The server may not have heard yet. */
  const read = new SvelteSet<number>();
  const sealed = $derived(
    documentsOf(table.view, table.seat).sealed.filter(({ seq }) => !read.has(seq)),
  );
  /** The notes in the dialog, all from one person. */
  let opened = $state.raw<SealedNote[]>();
  const waiting = $derived(sealed.filter(({ seat }) => seat !== opened?.[0]?.seat));
  const first = $derived(waiting[0]);

  function markRead(notes: number[]) {
    const fresh = notes.filter((seq) => !read.has(seq));
    for (const seq of fresh) read.add(seq);
    if (fresh.length) void table.attempt({ type: 'openNotes', notes: fresh });
  }

  // A dialog can be left open. Notes that come meanwhile stay sealed until it is closed, so a phone is still told.
  let [openedAt, shown] = [0, [] as number[]];
  function open(note: SealedNote) {
    [opened, openedAt, shown] = [[note], table.view.seq, []];
  }
  function show(notes: number[]) {
    shown = notes;
    markRead(notes.filter((seq) => seq <= openedAt));
  }
  function close() {
    markRead(shown);
    opened = undefined;
  }

  // What they send next joins the notes that are open.
  $effect(() => {
    const more = sealed.filter(
      (note) => note.seat === opened?.[0]?.seat && !opened.some(({ seq }) => seq === note.seq),
    );
    if (more.length) opened = [...(opened ?? []), ...more];
  });

  // Whoever turns to the story, or from it, has read the whispers there.
  let lastTab = table.tab;
  $effect(() => {
    const tabs = [lastTab, (lastTab = table.tab)];
    if (tabs[0] === tabs[1] || !tabs.includes('story')) return;
    untrack(() => markRead(sealed.filter(({ handout }) => !handout).map(({ seq }) => seq)));
  });

  const latest = $derived(waiting.at(-1)?.seq);
  $effect(() => {
    // Browsers do not allow it until the page has been touched.
    if (latest && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([40, 60, 40]);
  });
</script>

{#if first}
  {#key first.seq}
    <div class="sealed">
      <button class="settling" aria-haspopup="dialog" onclick={() => open(first)}>
        <span class="wax"><Mail size={18} /></span>
        <span class="lines grow">
          <span class="from clipped">
            {first.handout ? 'A handout' : 'A whisper'} from <bdi>{first.from}</bdi>
          </span>
          <small>
            Sealed. Tap to open{waiting.length > 1 ? `, and ${waiting.length - 1} more` : ''}.
          </small>
        </span>
      </button>
    </div>
  {/key}
{/if}
{#if opened}
  <OpenedNotes notes={opened} onread={show} onclose={close} />
{/if}

<style>
  .sealed {
    display: grid;
    padding: 0.4rem max(0.75rem, 50% - 13rem);
    animation: deliver 500ms cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  /* Paper, in either theme, with the folds of an envelope under its seal. */
  .sealed > button,
  .sealed > button:hover {
    gap: 0.9rem;
    min-height: 3.4rem;
    padding-left: 1.1rem;
    border: 1px solid #b79c66;
    border-radius: 0.4rem;
    background:
      conic-gradient(from 232deg at 2.4rem 50%, #dcc79a 76deg, transparent 0),
      linear-gradient(#f6ead0, #ecdcb6);
    color: #2b2113;
    text-align: start;
  }
  .wax {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.4rem;
    height: 2.4rem;
    border-radius: 52% 46% 55% 45%;
    background: radial-gradient(circle at 35% 30%, #c4392f, #8c1c18);
    box-shadow:
      inset 0 0 0 0.2rem #9c231d,
      inset 0 0 0 0.26rem #d9665a,
      0 1px 2px rgb(0 0 0 / 0.5);
    color: #ffe9dd;
  }
  .from {
    font: 600 1.1rem/1.25 var(--serif);
  }
  small {
    font-size: 0.78rem;
    font-weight: 400;
  }
  @keyframes deliver {
    from {
      opacity: 0;
      transform: translateY(-2rem) rotate(-4deg);
    }
  }
</style>
