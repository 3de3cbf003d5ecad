<!-- Edits one's own message, or takes one back. -->
<script lang="ts">
  import { addresseesAt, readTyped, type StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { keepDraft } from '$lib/forms/draft.svelte.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { isolated } from '$lib/ui/text.ts';
  import StoryEntry from './StoryEntry.svelte';

  const props: { seq: number; line: StoryLine } = $props();
  const { seq: message, line: opened } = untrack(() => ({ ...props }));
  const table = useTable();
  const { story } = table;
  const onclose = () => (story.opened = undefined);

  const line = $derived(story.current([{ seq: message, lines: [opened] }])[0]?.lines[0]);
  const draft = keepDraft(`message.${message}`, () => ({ text: line?.text ?? '' }));
  $effect(() => {
    if (!line) void untrack(() => draft.discard()).then(onclose);
  });

  function isPlain(text: string): boolean {
    const addressees = addresseesAt(table.campaign, table.cast);
    const typed = readTyped(text, { narrator: table.campaign.narrator, addressees });
    return typed.type === 'say' && typed.text === text;
  }

  function save({ text }: { text?: string }) {
    if (text === undefined) return undefined;
    // Someone who adds "/w" to a message believes that it will become a whisper.
    if (!isPlain(text) && isPlain(line?.text ?? ''))
      return 'An edit cannot hold a command, or change who sees a message. Take it back, and send another.';
    return table.attempt({ type: 'editMessage', message, text });
  }

  const takeBack = { type: 'takeBackMessage', message } as const;
  const GONE = 'It goes from every screen, from search and from later exports. There is no undo.';
</script>

{#if line && line.message?.seat === table.seat}
  <FormDialog title="Your message" action="Save" {draft} submit={save} {onclose}>
    <TextField label="Text" rows={4} focused bind:value={draft.fields.text} />
    <p class="small muted">
      {line.isPrivate
        ? `It stays a whisper: ${isolated(line.lead ?? '')}.`
        : 'Everyone will see this.'}
      It is marked as edited.
    </p>
    <Confirm label="Take back" question="Take it back?" onconfirm={() => table.send(takeBack)}>
      {GONE}
    </Confirm>
  </FormDialog>
{:else if line}
  <FormDialog
    title="Take it back?"
    action="Take back"
    draft={null}
    submit={() => table.attempt(takeBack)}
    {onclose}
  >
    <StoryEntry {line} />
    <p class="small muted">{GONE} Whoever saw it is told that you took it back.</p>
  </FormDialog>
{/if}
