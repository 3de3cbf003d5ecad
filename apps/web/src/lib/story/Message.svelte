<!-- Something that someone said: who, when, and a way to change it for those who may. -->
<script lang="ts">
  import type { Passage, StoryLine } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { isNamedIn } from './naming.ts';
  import Star from './Star.svelte';
  import { timeOf } from './times.ts';

  let { line, passage }: { line: StoryLine; passage?: Passage } = $props();
  const table = useTable();
  const { lead = '', text, message = {} } = $derived(line);
  const isOwn = $derived(message.seat === table.seat);
  const isStarrable = $derived(table.isNarrator && !line.isPrivate);
  let namesMe = $state(false);
  $effect(() => void isNamedIn(table, line).then((is) => (namesMe = is)));
</script>

<div class={['message', { 'names-me': namesMe, starrable: passage && isStarrable }]}>
  <p class="small muted">
    <span>{isolated(lead)}</span>
    {#if passage?.at}<time>· {timeOf(passage.at)}</time>{/if}
    {#if message.edited}<span>· edited</span>{/if}
    {#if namesMe}<strong>· mentions you</strong>{/if}
  </p>
  {#if passage && isStarrable}<Star message={passage.seq} />{/if}
  {#if passage && (isOwn || table.isNarrator)}
    <button
      class="quiet icon"
      aria-haspopup="dialog"
      aria-label={isOwn ? 'Edit or take back' : 'Take this back'}
      onclick={() => (table.story.opened = { seq: passage.seq, line })}
    ></button>
  {/if}
  <div class={{ emote: message.doer }}>
    {#if message.doer}<bdi class="told">{message.doer}</bdi>{/if}
    <Markdown {text} />
  </div>
</div>

<style>
  .message {
    position: relative;
  }
  .message:has(> button) > p {
    padding-right: 2rem;
  }
  .message.starrable:has(> button) > p {
    padding-right: 4.8rem;
  }
  p > * + * {
    white-space: nowrap;
  }
  strong {
    color: var(--decision-text);
  }
  .names-me {
    padding-left: 0.55rem;
    border-left: 3px solid var(--decision);
  }
  button {
    position: absolute;
    top: -0.6rem;
    right: 0;
    padding-bottom: 0.5rem;
  }
  button::before {
    content: '•••';
    font-size: 0.6rem;
    letter-spacing: 0.1em;
  }
  @media (hover: hover) {
    .message:not(:hover) > button:not(:focus-visible)::before {
      opacity: 0.35;
    }
    .message > button.quiet:enabled:hover {
      background: none;
      color: var(--text);
    }
  }
  .emote :global(:is(.told, .told > p:first-child)) {
    display: inline;
    font-style: italic;
  }
</style>
