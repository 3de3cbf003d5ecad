<!-- Fetches the dock's message line and the reactions, once a prompt has had the network to itself. -->
<script lang="ts">
  import { isTableAlone } from '$lib/story/talk-tab.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';

  const FETCH_AFTER_MS = 1000;
  /** `isAsked` while a prompt is in front, and `isFree` when neither that nor a fight needs the dock. */
  let { isFree, isAsked }: { isFree: boolean; isAsked: boolean } = $props();
  const table = useTable();
  let isWanted = $state(false);
  $effect(() => {
    if (isFree) isWanted = true;
    const timer = setTimeout(() => (isWanted = true), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<!-- Its room is kept while it loads. -->
<div class={{ kept: isFree && isTableAlone(table) }}>
  {#if isWanted}<Lazy load={() => import('./Chatter.svelte')} props={{ isFree, isAsked }} />{/if}
</div>

<style>
  div {
    display: contents;
  }
  .kept {
    display: block;
    min-height: var(--touch);
  }
</style>
