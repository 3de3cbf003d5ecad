<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lock from '@lucide/svelte/icons/lock';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { listed } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { rememberedBy } from '$lib/ui/remembered.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';
  import { readTyped } from './typed.ts';
  import VoiceDialog, { type Voice } from './VoiceDialog.svelte';

  const table = useTable();
  const draft = $derived(rememberedBy(table, 'draft', ''));
  // Remembered with the draft, or a reload would turn a half-typed whisper into speech.
  const voice = $derived(rememberedBy<Voice>(table, 'voice', {}));
  let problem = $state<string>();
  let isSending = false;

  const { to, as } = $derived(voice.value);
  const speaker = $derived(table.cast.find(({ id }) => id === as));
  const names = $derived(
    to?.map((seat) => table.campaign.seats[seat]?.name ?? 'someone who has left'),
  );
  const audience = $derived(
    names ? `Only ${listed(['you', ...names])} will see this` : 'Everyone will see this',
  );

  async function deliver(text: string) {
    const typed = readTyped(text);
    if (typed.kind === 'unknown') return typed.problem;
    const from = { to, as: speaker?.id };
    return table.attempt(
      typed.kind === 'roll'
        ? { type: 'rollNotation', notation: typed.notation, ...from }
        : { type: 'say', text, ...from },
    );
  }

  // The text leaves the box only once it is stored, and whatever was typed meanwhile stays.
  async function send(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (isSending || !text.trim()) return;
    isSending = true;
    problem = await deliver(text);
    isSending = false;
    if (!problem && draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
  }

  function onkeydown(event: KeyboardEvent) {
    // Safari ends a composition before the Enter that confirms it, and only the key code tells.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key === 'Enter' && !event.shiftKey && !isComposing) void send(event);
  }
</script>

<form class={{ secret: to }} onsubmit={send}>
  {#if problem}<p class="problem small" role="alert">{problem}</p>{/if}
  <Opener class="quiet">
    {#if to}<Lock size={14} />{:else}<Eye size={14} />{/if}
    <span>{isolated(audience + (speaker ? `, as ${speaker.name}` : ''))}</span>
    {#snippet dialog(onclose)}<VoiceDialog bind:voice={voice.value} {onclose} />{/snippet}
  </Opener>
  <div class="spread">
    <textarea
      rows="1"
      dir="auto"
      autocomplete="off"
      enterkeyhint="send"
      aria-label="Message"
      data-remembered
      placeholder="{table.isNarrator ? 'Narrate' : 'Speak'}, or /roll 2d6+1"
      bind:value={draft.value}
      {onkeydown}></textarea>
    <button class="icon" aria-label="Send"><SendHorizontal size={18} /></button>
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
