<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { Remembered } from '$lib/ui/remembered.svelte.ts';
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  const draft = new Remembered(`draft.${table.id}`, '');
  let problem = $state<string>();
  let isSending = false;

  // The text leaves the box only once it is stored, and whatever was typed meanwhile stays.
  async function send(event: Event) {
    event.preventDefault();
    const text = draft.value;
    if (isSending || !text.trim()) return;
    isSending = true;
    problem = await table.attempt({ type: 'say', text });
    isSending = false;
    if (!problem && draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) void send(event);
  }
</script>

<form class="stack tight" onsubmit={send}>
  {#if problem}<p class="problem small" role="alert">{problem}</p>{/if}
  <div class="spread">
    <textarea
      rows="1"
      dir="auto"
      enterkeyhint="send"
      aria-label="Message"
      placeholder={table.isNarrator ? 'Narrate…' : 'Say something…'}
      bind:value={draft.value}
      {onkeydown}></textarea>
    <button class="icon" aria-label="Send"><SendHorizontal size={18} /></button>
  </div>
</form>

<style>
  form {
    padding: 0.4rem 0.75rem 0.75rem;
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
