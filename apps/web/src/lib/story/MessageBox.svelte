<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lock from '@lucide/svelte/icons/lock';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { addresseesAt, completionsOf, listed, readTyped, type Completion } from '@riposte/engine';
  import { tick } from 'svelte';
  import { isComposing } from '$lib/forms/enter.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { rememberedBy } from '$lib/browser/remembered.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';
  import VoiceDialog, { type Voice } from './VoiceDialog.svelte';

  const MOST_OFFERED = 12;
  const table = useTable();
  const { story } = table;
  const draft = $derived(rememberedBy(table, 'draft', ''));
  // Remembered with the draft, or a reload would turn a half-typed whisper into speech.
  const voice = $derived(rememberedBy<Voice>(table, 'voice', {}));
  let problem = $state<string>();
  let isSending = $state(false);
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
  const speaker = $derived(
    table.cast.find(({ id }) => id === voice.value.as && table.mayActFor(id)),
  );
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
    const text = draft.value;
    if (isSending || !text.trim()) return;
    if (typed.type === 'unclear') return void (problem = typed.problem);
    const whisper = typed.to && typed.type === 'say' && text.trimEnd().slice(0, -typed.text.length);
    // Someone who has scrolled back would not see what they sent.
    document.querySelector('[role=log]')?.scrollTo({ top: 0 });
    isSending = true;
    problem = await table.attempt({ ...typed, to, as: speaker?.id });
    isSending = false;
    if (problem || !draft.value.startsWith(text)) return;
    const more = draft.value.slice(text.length);
    // The rest of a whisper, typed on a slow line, must not become speech.
    draft.value = whisper && more.trim() && !/^\s*\//.test(more) ? whisper + more : more;
  }

  async function complete({ text }: Completion) {
    draft.value = text + draft.value.slice(caret).trimStart();
    [caret, problem] = [text.length, undefined];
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
</script>

<form class={{ secret: to && !isForNobody }} onsubmit={send}>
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
  <Opener class="quiet" id="audience">
    {#if to || isForNobody}<Lock size={14} />{:else}<Eye size={14} />{/if}
    <span aria-live="polite">{isolated(audience)}</span>
    {#snippet dialog(onclose)}<VoiceDialog bind:voice={voice.value} {onclose} />{/snippet}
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
      placeholder="{table.isNarrator ? 'Narrate' : 'Speak'}, /roll 2d6 or /w"
      bind:value={draft.value}
      oninput={() => ((problem = undefined), followCaret())}
      onkeyup={followCaret}
      onclick={followCaret}
      {onkeydown}></textarea>
    <button class="icon" aria-label="Send" aria-busy={isSending}>
      <SendHorizontal size={18} />
    </button>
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
    background: var(--card);
    resize: none;
    field-sizing: content;
  }
</style>
