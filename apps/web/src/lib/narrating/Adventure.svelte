<!-- A starter adventure, run a chapter at a time. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import type { Adventure, Chapter } from '@riposte/engine/forecast';
  import { useTable } from '$lib/table/live-table.svelte.ts';

  let { adventure }: { adventure: Adventure } = $props();
  const table = useTable();

  const isShown = ({ title }: Chapter) => table.campaign.scene?.title === title;
  const areIn = ({ sheets }: Chapter) =>
    sheets.every(({ name }) => table.cast.some((member) => member.name === name));
</script>

<div class="stack tight">
  <h3 class="told">{adventure.title}</h3>
  <p class="small muted">{adventure.pitch}</p>
</div>
{#each adventure.chapters as chapter, index (chapter.title)}
  {const { title, place, text, advice, sheets } = $derived(chapter)}
  <section class="stack tight" aria-label={title}>
    <h4 class="eyebrow">{index + 1}. {title}</h4>
    <p class="told">{text}</p>
    <p class="small"><strong>For you alone.</strong> {advice}</p>
    <p class="small muted">{listed(sheets.map(({ name }) => name))}</p>
    <div class="split">
      <button
        disabled={isShown(chapter)}
        onclick={() => table.send({ type: 'startScene', title, text, place })}
      >
        {isShown(chapter) ? 'On show' : 'Show the scene'}
      </button>
      <button onclick={() => table.send({ type: 'bringInSheets', sheets })}>
        {areIn(chapter) ? 'Bring in more' : 'Bring in its foes'}
      </button>
    </div>
  </section>
{/each}

<style>
  h3 {
    font-size: 1.3rem;
  }
  section {
    padding-top: 0.75rem;
    border-top: 1px solid var(--control);
  }
</style>
