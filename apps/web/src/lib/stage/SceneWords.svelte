<!-- The start of the scene's text, and the way to all of it and to its picture. -->
<script lang="ts">
  import Expand from '@lucide/svelte/icons/expand';
  import type { Scene } from '@riposte/engine';
  import Markdown from '$lib/ui/Markdown.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import { useTable } from '../table/live-table.svelte.ts';
  import TableDialog from '../table/TableDialog.svelte';
  import Picture from './Picture.svelte';

  const table = useTable();
  const { title = '', text = '', picture } = $derived<Partial<Scene>>(table.campaign.scene ?? {});
  let [room, needed] = $state([0, 0]);
  const isCut = $derived(needed > room + 1);
</script>

<div class="scene">
  <div class={['start grow', { isCut }]} bind:clientHeight={room}>
    <div bind:clientHeight={needed}>
      {#if text}<Markdown {text} />{/if}
    </div>
  </div>
  {#if isCut || picture}
    <Opener class="icon" aria-label="See the whole scene" title="See the whole scene">
      <Expand size={18} />
      {#snippet dialog(onclose)}
        <TableDialog {title} {onclose}>
          {#if picture}<Picture {picture} alt={title} />{/if}
          {#if text}<Markdown {text} />{/if}
        </TableDialog>
      {/snippet}
    </Opener>
  {/if}
</div>

<style>
  .scene {
    display: flex;
    gap: 0.5rem;
    align-items: end;
    justify-content: space-between;
  }
  .start {
    align-self: start;
    max-width: 40rem;
    max-height: round(down, max(3rem, 24cqh), 1.4625rem);
    overflow: hidden;
  }
  @supports not (width: round(down, 1px, 1px)) {
    .start {
      max-height: 4.4rem;
    }
  }
  /* The spotlight and the board need the room more. */
  @container stage (height < 46rem) {
    :global(.top:has(+ .open .spotlight:not(.isAlone))) .start {
      max-height: 2.925rem;
    }
  }

  .isCut {
    mask-image: linear-gradient(black calc(100% - 1rem), rgb(0 0 0 / 0.35));
  }
</style>
