<!-- A page of the manual, as manual.ts rendered it. -->
<script lang="ts">
  import { onMount } from 'svelte';

  let { html }: { html: string } = $props();

  // The text arrives after the browser has looked for the address's anchor.
  onMount(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- our own manual, rendered at build time -->
<article>{@html html}</article>

<style>
  article {
    display: grid;
    gap: 0.85rem;
    line-height: 1.55;
  }
  article :global {
    :is(h1, h2, h3) {
      margin-top: 0.6em;
      scroll-margin-top: 1rem;
    }
    :is(ul, ol) {
      display: grid;
      gap: 0.5rem;
      padding-left: 1.2em;
      list-style: revert;
    }
    a,
    .number {
      color: var(--decision-text);
    }
    .ruling,
    .house-rule {
      padding: 0.1em 0.4em;
      border-radius: 0.4em;
      background: var(--friend-ground);
      color: var(--friend);
      font-size: 0.85em;
    }
    .house-rule {
      background: var(--foe-ground);
      color: var(--foe);
    }
    strong {
      font-weight: 700;
    }
    code {
      font-size: 0.92em;
    }
    pre {
      padding: 0.75rem;
      border-radius: var(--radius);
      background: var(--card);
      white-space: pre-wrap;
    }
    table {
      border-collapse: collapse;
      font-size: 0.92rem;
      overflow-wrap: normal;
    }
    :is(th, td) {
      padding: 0.45rem 0.6rem 0.45rem 0;
      border-bottom: 1px solid var(--line);
      text-align: start;
      vertical-align: top;
    }
    th,
    td::before {
      color: var(--muted);
      font-size: 0.8rem;
    }
    @media (width < 36rem) {
      .wordy thead,
      .wordy td:empty {
        display: none;
      }
      .wordy :is(tbody, tr) {
        display: grid;
        gap: 0.4rem;
      }
      .wordy tr {
        padding: 0.75rem;
        border-radius: var(--radius);
        background: var(--card);
      }
      .wordy td {
        padding: 0;
        border: 0;
        overflow-wrap: anywhere;
      }
      .wordy td:first-child {
        font-weight: 600;
      }
      /* With two columns, the second needs no name. */
      .wordy td:nth-child(n + 2):not(:nth-child(2):last-child)::before {
        content: attr(data-column) ': ';
      }
    }
  }
</style>
