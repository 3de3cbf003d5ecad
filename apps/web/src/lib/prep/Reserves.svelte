<script lang="ts">
  import { listed, documentsOf } from '@riposte/engine';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Section from '$lib/table/Section.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import PrepItem from './PrepItem.svelte';

  const table = useTable();
</script>

<div class="stack tight">
  <h2 class="eyebrow">Hidden reinforcements</h2>
  <Section name="prep">
    {#each documentsOf(table.view, 'narrator').reserves as { id, title, sheets } (id)}
      <PrepItem {title} detail={listed(sheets.map(({ name }) => name))}>
        <Confirm
          label="Discard"
          question="Discard them?"
          onconfirm={() => table.send({ type: 'discardReserve', reserve: id })}
        >
          The players never knew. This cannot be undone.
        </Confirm>
        <button class="primary" onclick={() => table.send({ type: 'revealReserve', reserve: id })}>
          Reveal
        </button>
      </PrepItem>
    {:else}
      <p class="small muted">
        Turn on "Keep them hidden" when adding foes, and they wait here until you reveal them.
      </p>
    {/each}
  </Section>
</div>
