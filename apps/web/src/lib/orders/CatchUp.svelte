<!-- By post, coming back shows what happened meanwhile, above the decision. -->
<script lang="ts">
  import { namesOf } from '@riposte/engine';
  import { Button } from '$lib';
  import StoryEntry from '../story/StoryEntry.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import { digestOf } from './digest.ts';
  import { Missed } from './missed.svelte.ts';
  import Orders from './Orders.svelte';
  import { momentOf } from './times.ts';

  const table = useTable();
  const missed = new Missed(table);
  const { passages, leftAt } = $derived(missed);
  const lines = $derived(digestOf(passages, namesOf(table.ownCharacters)));
</script>

<!-- It would cover a newcomer's choice of character. -->
{#if lines.length && !table.isNewcomer}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <section class="stack tight" aria-label="Since you left" tabindex="0">
    <div class="spread">
      <h2 class="eyebrow">{leftAt ? `Since you left, ${momentOf(leftAt)}` : 'Lately'}</h2>
      <Button class="quiet small fixed" onclick={() => missed.dismiss()}>To the table</Button>
    </div>
    {#if missed.isCut}<p class="small muted">What came before this is in the story.</p>{/if}
    <div class="card stack tight">
      {#each lines as line, index (index)}<StoryEntry {line} />{/each}
    </div>
    {#if table.play.fight && table.screens.loadOrders && table.ownCharacters.length}
      <h2 class="eyebrow">While you are away</h2>
      <div class="card stack"><Orders /></div>
    {/if}
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    grid-auto-rows: max-content;
    align-content: start;
    padding: 0.25rem max(0.75rem, 50% - 21rem) 0.75rem;
    overflow-y: auto;
    background: var(--page);
    outline-offset: -2px;
    pointer-events: auto;
  }
  h2 {
    color: var(--decision-text);
  }
</style>
