<script lang="ts">
  import type { StoryLine } from '@riposte/engine';
  import Die from '$lib/ui/Die.svelte';
  import { isolated } from '$lib/ui/text.ts';

  let { line, struck = false }: { line: StoryLine; struck?: boolean } = $props();
  const { kind, lead, text, dice } = $derived(line);
  const isAside = $derived(kind === 'note' || kind === 'override');
</script>

<div class={['line', kind, { struck }]}>
  {#if struck}<span class="unseen">Undone:</span>{/if}
  {#if lead && kind !== 'heading'}<p class="lead small muted">{isolated(lead)}</p>{/if}
  <p
    class={kind === 'heading' ? 'eyebrow' : isAside ? 'aside' : 'told'}
    dir={kind === 'speech' ? 'auto' : undefined}
  >
    {kind === 'speech' ? text : isolated(text)}
    {#if dice}<span class="dice">
        {#each dice as die, index (index)}<Die {...die} size={1.45} tone="muted" />{/each}
      </span>{/if}
  </p>
  {#if lead && kind === 'heading'}<p class="told muted" dir="auto">{lead}</p>{/if}
</div>

<style>
  .lead {
    white-space: pre-line;
  }
  .told {
    font-size: 1.06rem;
  }
  .aside {
    color: var(--muted);
    font-size: 0.85rem;
  }
  .heading {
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
