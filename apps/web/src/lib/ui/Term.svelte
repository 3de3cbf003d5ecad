<!-- A rule's name, which opens a short explanation. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isAtTable, useTable } from '../table/live-table.svelte.ts';

  let { rule, children }: { rule: { name: string; text: string }; children?: Snippet } = $props();
  const id = $props.id();
  const say = isAtTable() ? useTable().say : String;
</script>

<button type="button" class="term" popovertarget={id}>
  {#if children}{@render children()}{:else}{say(rule.name)}{/if}
</button>
<span {id} popover><strong>{say(rule.name)}</strong>{say(rule.text)}</span>

<style>
  .term,
  .term:enabled:hover {
    display: inline;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border-radius: 0.2rem;
    background: none;
    font: inherit;
    letter-spacing: inherit;
    text-align: inherit;
    text-decoration: underline dotted color-mix(in srgb, currentColor 55%, transparent);
    text-transform: inherit;
    text-underline-offset: 0.2em;
    cursor: help;
  }
  /* A word is smaller than a finger. */
  .term::before {
    content: '';
    position: absolute;
    inset: -0.6rem -0.2rem;
  }
  [popover] {
    inset: 4.5rem 1rem auto;
    max-width: 24rem;
    margin: auto;
    padding: 0.9rem 1rem;
    border: 1px solid var(--decision);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 0.5rem 2rem var(--shade);
    color: var(--text);
    font: 0.95rem/1.4 var(--sans);
    letter-spacing: 0;
    text-align: start;
    text-transform: none;
    white-space: normal;
  }
  strong {
    display: block;
  }
</style>
