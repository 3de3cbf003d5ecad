<!-- The dock's message line and the reactions. -->
<script lang="ts">
  import { isTableAlone } from '$lib/story/talk-tab.ts';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Later from '$lib/table/Later.svelte';

  /** `isAsked` while a prompt is in front, and `isFree` when neither that nor a fight needs the dock. */
  let { isFree, isAsked }: { isFree: boolean; isAsked: boolean } = $props();
  const table = useTable();
</script>

<!-- Its room is kept while it loads. -->
<div class={{ kept: isFree && isTableAlone(table) }}>
  <Later load={() => import('./Chatter.svelte')} props={{ isFree, isAsked }} />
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
