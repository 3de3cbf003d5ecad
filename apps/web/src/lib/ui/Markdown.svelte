<script lang="ts">
  import { isAtTable, useTable } from '../table/live-table.svelte.ts';

  /** `finish` is handed the rendered text, to make more of it. */
  let { text, finish }: { text: string; finish?(root: HTMLElement): void } = $props();
  const table = isAtTable() ? useTable() : undefined;

  // Most of what people type has no markup, and then the parser is never downloaded.
  const hasMarkup = $derived(
    /[*_`[|]|\\[!-/:<=>\]^~]|&#|%%|==|~~|<\w+:|^\s*(#+|[>-]|\d+\.)\s/m.test(text),
  );
</script>

{#snippet plain()}{#key text}<p class="told" dir="auto" {@attach table?.linker}>
      {text}
    </p>{/key}{/snippet}

{#if hasMarkup}
  {#await import('./markdown.ts')}
    {@render plain()}
  {:then { toHtml, stackWideTables }}
    {#key text}
      <div class="told" dir="auto" {@attach stackWideTables} {@attach finish ?? table?.linker}>
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- toHtml escapes all HTML and unsafe links -->
        {@html toHtml(text)}
      </div>
    {/key}
  {:catch}
    {@render plain()}
  {/await}
{:else}
  {@render plain()}
{/if}

<style>
  div {
    display: grid;
    gap: 0.4em;
    white-space: normal;
  }
  div :global {
    p {
      white-space: pre-line;
    }
    :is(h1, h2, h3, h4, h5, h6) {
      font-size: 1.1em;
    }
    :is(ul, ol) {
      padding-left: 1.3em;
      list-style: revert;
    }
    blockquote {
      padding-left: 0.6em;
      border-left: 2px solid var(--control-hover);
      color: var(--muted);
    }
    table {
      display: block;
      overflow-x: auto;
      border-collapse: collapse;
      outline-offset: -2px;
      font: 0.85rem/1.3 var(--sans);
      font-variant-numeric: tabular-nums;
      overflow-wrap: normal;
      scrollbar-width: thin;
    }
    :is(th, td) {
      padding: 0.3em 0.6em;
      border: 1px solid var(--control-hover);
      vertical-align: top;
    }
    th {
      background: var(--control);
    }
    th:not([align]) {
      text-align: start;
    }
    .stacked {
      thead,
      td:empty {
        display: none;
      }
      tbody,
      tr {
        display: block;
      }
      tr {
        padding-block: 0.3em;
        border-top: 1px solid var(--control-hover);
      }
      td {
        display: inline-block;
        padding: 0 0.8em 0 0;
        border: 0;
        overflow-wrap: anywhere;
        text-align: start;
      }
      td::before {
        content: attr(data-heading) ' ';
        color: var(--muted);
      }
    }
    pre {
      white-space: pre-wrap;
    }
    code {
      font-size: 0.85em;
    }
    a {
      color: var(--friend);
    }
  }
</style>
