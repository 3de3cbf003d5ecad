<script lang="ts">
  import type { Passage, StoryLine } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import { faceReader } from '$lib/faces/following.svelte.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Die from '$lib/ui/Die.svelte';
  import Markdown from '$lib/ui/Markdown.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import Picture from '../stage/Picture.svelte';
  import Message from './Message.svelte';

  interface Props {
    line: StoryLine;
    /** Gives a message its time, and a way to change it. */
    passage?: Passage;
    struck?: boolean;
  }
  let { line, passage, struck = false }: Props = $props();
  const { kind, lead, text, dice, picture, isPrivate } = $derived(line);
  const table = useTable();
  const read = faceReader(table);
  /** A player who speaks as themselves is still known by their character's face. */
  const playedFrom = (seat?: string) =>
    seat === table.campaign.narrator
      ? undefined
      : table.cast.find(({ id }) => table.campaign.players[id] === seat);
  // A bare name may be a party's, so it has a face only if it speaks or is in the cast.
  const who = $derived.by(() => {
    const { who, message } = line;
    if (!who && message?.seat) return read(() => playedFrom(message.seat));
    if (!who || who.id) return who;
    return read(() => table.cast.find(({ name }) => name === who.name)) ?? (message && who);
  });
</script>

<div class={['line', kind, { struck, secret: isPrivate, faced: who }]}>
  {#if who}<Face {who} size={2} isPassive />{/if}
  {#if struck}<span class="unseen">Undone:</span>{/if}
  {#if kind === 'heading' || kind === 'scene'}
    <p class="eyebrow">{isolated(text)}</p>
    {#if picture}<Picture {picture} alt={text} />{/if}
    {#if lead && kind === 'scene'}<div class="muted"><Markdown text={lead} /></div>{:else if lead}<p
        class="told muted"
      >
        {isolated(lead)}
      </p>{/if}
  {:else if line.message}
    <Message {line} {passage} />
  {:else}
    {#if lead}<p class="lead small muted">{isolated(lead)}</p>{/if}
    {#if kind === 'speech'}
      <Markdown {text} />
    {:else}
      <p class={kind === 'note' || kind === 'override' ? 'aside' : 'told'}>
        {isolated(text)}
        {#if dice}<span class="dice">
            {#each dice as die, index (index)}<Die {...die} size={1.45} tone="muted" />{/each}
          </span>{/if}
      </p>
    {/if}
  {/if}
</div>

<style>
  .faced {
    position: relative;
    display: grid;
    align-content: center;
    min-height: calc(var(--face, 2rem) + 0.1rem);
    padding-left: calc(var(--face, 2rem) + 0.6rem);
  }
  .faced > :global(.face) {
    position: absolute;
    top: 0.1rem;
    left: 0;
  }
  .faced.secret {
    padding-left: calc(var(--face, 2rem) + 1rem);
  }
  .faced.secret > :global(.face) {
    top: 0.45rem;
    left: 0.45rem;
  }
  .faced.override {
    padding-left: calc(var(--face, 2rem) + 1.1rem);
  }
  .faced.override > :global(.face) {
    left: 0.5rem;
  }
  .struck > :global(.face) {
    opacity: 0.4;
  }
  .lead {
    white-space: pre-line;
  }
  .secret {
    --muted: var(--friend);
    padding: 0.35rem 0.55rem;
    border-radius: 0.5rem;
    background: var(--friend-ground);
  }
  .line :global(.told) {
    font-size: 1.06rem;
  }
  .aside {
    color: var(--muted);
    font-size: 0.85rem;
  }
  .heading,
  .scene {
    display: grid;
    gap: 0.25rem;
    margin-top: 0.3rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
  .override {
    padding-left: 0.55rem;
    border-left: 2px solid var(--decision);
  }
  .struck {
    color: var(--muted);
    text-decoration: line-through;
  }
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15rem;
    vertical-align: middle;
  }
</style>
