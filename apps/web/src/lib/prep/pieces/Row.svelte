<!-- One piece of a scene: what it is, the one tap that plays it, and the rest folded away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useReading } from '../scenes/reading.svelte.ts';

  interface Props {
    id: string;
    title: string;
    detail: string;
    action: string;
    /** Its action has been done, and doing it again would add nothing. */
    isDone?: boolean;
    onact(): unknown;
    icon: Snippet;
    children: Snippet;
  }
  let { id, title, detail, action, isDone, onact, icon, children }: Props = $props();
  const reading = useReading();
  const isOpen = $derived(reading.piece === id);
</script>

<div class="piece" id="prep-{id}" role="group" aria-label={title} tabindex="-1">
  <div class="one-line">
    <button
      class="about grow"
      aria-expanded={isOpen}
      onclick={() => (reading.piece = isOpen ? undefined : id)}
    >
      <span class="sign">{@render icon()}</span>
      <span class="lines">
        <span class="told small" dir="auto">{title}</span>
        <span class="detail muted">{detail}</span>
      </span>
    </button>
    <button class="act small" disabled={isDone} onclick={onact}>{action}</button>
  </div>
  {#if isOpen}<div class="more stack tight">{@render children()}</div>{/if}
</div>

<style>
  .piece {
    border-radius: var(--radius);
    outline: none;
    background: var(--card);
  }
  .one-line {
    gap: 0;
    padding-inline-end: 0.5rem;
  }
  .about,
  .about:hover {
    gap: 0.6rem;
    justify-content: start;
    min-height: 3.6rem;
    padding: 0.4rem 0.4rem 0.4rem 0.6rem;
    background: none;
    font-weight: 400;
    text-align: start;
  }
  .about:hover .told {
    text-decoration: underline;
  }
  .sign {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
  }
  .detail {
    font-size: 0.78rem;
  }
  .act {
    flex: none;
    min-width: 4rem;
    padding: 0 0.8rem;
    /* It looks slimmer than it is to touch. */
    border-block: 0.3rem solid transparent;
    border-radius: 1.1rem / 1.4rem;
    background-clip: padding-box;
  }
  .more {
    padding: 0 0.6rem 0.3rem;
  }
  .more :global(.told) {
    font-size: 1.03rem;
  }
</style>
