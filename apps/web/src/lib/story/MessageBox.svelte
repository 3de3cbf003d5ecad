<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lock from '@lucide/svelte/icons/lock';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { addresseesAt, completionsOf, listed, readTyped, type Completion } from '@riposte/engine';
  import { tick } from 'svelte';
  import { isComposing } from '$lib/forms/enter.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import ReactButton from '$lib/reactions/ReactButton.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { speakingAt } from './speaking.svelte.ts';
  import VoiceDialog from './VoiceDialog.svelte';

  const MOST_OFFERED = 12;
  /** Long enough for the tap that left the box to land before anything moves. */
  const LINGERS_MS = 700;
  /** In the dock it is one line, with a way to roll. */
  let { isCompact }: { isCompact?: boolean } = $props();
  const table = useTable();
  const { story } = table;
  const speaking = $derived(speakingAt(table));
  const { draft, voice, speaker, problem, isSending } = $derived(speaking);
  /** The compact box says who will hear it only while it is in use. */
  let isInUse = $state(false);
  let leaving: ReturnType<typeof setTimeout>;
  let box: HTMLTextAreaElement;
  let caret = $state(0);

  const addressees = $derived(draft.value ? addresseesAt(table.campaign, table.cast) : []);
  const typed = $derived(readTyped(draft.value, { narrator: table.campaign.narrator, addressees }));
  const offers = $derived(
    completionsOf(
      draft.value.slice(0, caret),
      addressees.filter(({ seat }) => seat !== table.seat),
    ).slice(0, MOST_OFFERED),
  );
  const to = $derived((typed.to ?? voice.value.to)?.filter((seat) => seat !== table.seat));
  const isForNobody = $derived(
    (typed.type === 'unclear' && !typed.to) || to?.some((seat) => !table.campaign.seats[seat]),
  );
  const audience = $derived.by(() => {
    if (isForNobody) return 'Nobody will see this yet';
    const names = to?.map((seat) => table.campaign.seats[seat]?.name ?? '');
    const who = names ? `Only ${listed(['you', ...names])}` : 'Everyone';
    return `${who} will see this${speaker ? `, as ${speaker.name}` : ''}`;
  });

  // The text leaves the box only once it is stored, and whatever was typed meanwhile stays.
  async function send(event: Event) {
    event.preventDefault();
    // The box may have moved to another tab by the time that the answer comes.
    const [mine, { draft }] = [speaking, speaking];
    const text = draft.value;
    if (isSending || !text.trim()) return;
    if (typed.type === 'unclear') return void (mine.problem = typed.problem);
    const whisper = typed.to && typed.type === 'say' && text.trimEnd().slice(0, -typed.text.length);
    // Someone who has scrolled back would not see what they sent.
    document.querySelector('[role=log]')?.scrollTo({ top: 0 });
    mine.isSending = true;
    mine.problem = await table.attempt({ ...typed, to, as: speaker?.id });
    mine.isSending = false;
    if (mine.problem || !draft.value.startsWith(text)) return;
    const more = draft.value.slice(text.length);
    // The rest of a whisper, typed on a slow line, must not become speech.
    draft.value = whisper && more.trim() && !/^\s*\//.test(more) ? whisper + more : more;
  }

  async function complete({ text }: Completion) {
    draft.value = text + draft.value.slice(caret).trimStart();
    [caret, speaking.problem] = [text.length, undefined];
    await tick();
    box.focus();
    box.setSelectionRange(caret, caret);
  }

  function editLatest() {
    for (const { seq, lines } of story.passages.toReversed()) {
      const line = lines.find(({ message }) => message?.seat === table.seat);
      if (line) return void (story.opened = { seq, line });
    }
  }

  function onkeydown(event: KeyboardEvent) {
    if (isComposing(event) || event.shiftKey) return;
    // After a row of a table comes another, and a phone has no Shift+Enter.
    const isInTable = /(?:^|\n)\|.*\| *$/.test(draft.value.slice(0, box.selectionStart));
    if (event.key === 'Enter' && !isInTable) void send(event);
    if (event.key === 'ArrowUp' && !draft.value) editLatest();
    if (event.key === 'Tab' && offers[0]) {
      event.preventDefault();
      void complete(offers[0]);
    }
  }

  const followCaret = () => (caret = box.selectionStart);

  $effect(() => {
    if (!speaking.wantsFocus) return;
    box.focus();
    speaking.wantsFocus = false;
  });

  const verb = $derived(table.isNarrator ? 'Narrate' : 'Speak');
  const placeholder = $derived.by(() => {
    if (speaker) return `Speak as ${isolated(speaker.name)}…`;
    return isCompact ? `${verb}…` : `${verb}, /roll 2d6 or /w`;
  });
</script>

<form class={{ secret: to && !isForNobody, isCompact }} onsubmit={send}>
  {#if problem}<p class="problem small" role="alert">{isolated(problem)}</p>{/if}
  {#if offers.length}
    <div class="offers" role="group" aria-label="Suggestions">
      {#each offers as offer (offer.label)}
        <!-- Keeping the focus keeps a phone's keyboard open. -->
        <button
          type="button"
          onmousedown={(event) => event.preventDefault()}
          onclick={() => complete(offer)}
        >
          <bdi>{offer.label}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  <Opener
    class="quiet"
    id="audience"
    hidden={isCompact && !isInUse && !to && !draft.value}
    opens={VoiceDialog}
  >
    {#if to || isForNobody}<Lock size={14} />{:else}<Eye size={14} />{/if}
    <span aria-live="polite">{isolated(audience)}</span>
  </Opener>
  <div class="spread">
    <textarea
      bind:this={box}
      rows="1"
      dir="auto"
      autocomplete="off"
      enterkeyhint="send"
      aria-label="Message"
      aria-describedby="audience"
      data-remembered
      {placeholder}
      onfocus={() => (clearTimeout(leaving), (isInUse = true))}
      onblur={() => (leaving = setTimeout(() => (isInUse = false), LINGERS_MS))}
      bind:value={draft.value}
      oninput={() => ((speaking.problem = undefined), followCaret())}
      onkeyup={followCaret}
      onclick={followCaret}
      {onkeydown}></textarea>
    <!-- Keeping the focus keeps a phone's keyboard open. -->
    <button
      class={['send icon', draft.value.trim() ? 'primary' : 'quiet']}
      aria-label="Send"
      aria-busy={isSending}
      onmousedown={(event) => event.preventDefault()}
    >
      <SendHorizontal size={18} />
    </button>
    {#if !isCompact || !draft.value}<ReactButton />{/if}
    {#if isCompact && !draft.value}
      <Opener class="roll" load={() => import('./QuickRoll.svelte')}>Roll</Opener>
    {/if}
  </div>
</form>

<style>
  form {
    padding: 0 0.75rem 0.6rem;
    border-top: 1px solid var(--line);
  }
  .secret {
    --muted: var(--friend);
    background: var(--friend-ground);
  }
  .problem {
    padding-top: 0.5rem;
  }
  form > :global(button.quiet) {
    padding-inline: 0.3rem;
    font-size: 0.82rem;
    font-weight: 400;
    text-align: start;
  }
  .offers {
    display: flex;
    gap: 0.35rem;
    padding-top: 0.5rem;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .offers button {
    flex: none;
    outline-offset: -2px;
  }
  .spread {
    gap: 0.4rem;
    align-items: end;
  }
  .spread textarea {
    max-height: 8rem;
    padding-right: var(--touch);
    background: var(--card);
    resize: none;
    field-sizing: content;
  }
  textarea::placeholder {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It lies in the end of the box. */
  .send {
    margin-left: calc(-0.4rem - var(--touch));
  }
  .spread > :global(.roll) {
    flex: none;
    padding-inline: 0.7rem;
  }
  .isCompact {
    margin: -0.2rem -0.35rem;
    padding: 0.2rem 0.35rem;
    border: 0;
    border-radius: 1rem;
  }
  .isCompact .spread textarea {
    max-height: 5.5rem;
    background: var(--page);
  }
</style>
