<!-- The foot of the story. It also tells someone who is looking elsewhere that a message names them. -->
<script lang="ts">
  import type { StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { isNamedIn } from './naming.ts';
  import { isTableAlone } from './talk-tab.ts';

  /** Nobody needs the box to sit down, but it should be there before the connection can fail. */
  const FETCH_AFTER_MS = 3000;
  const table = useTable();
  const { story } = table;
  let foot: HTMLElement;
  let isWanted = $state(false);

  $effect(() => {
    if (table.tab === 'story' || foot.offsetParent) isWanted = true;
    const timer = setTimeout(() => (isWanted = true), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  });

  async function tell(line: StoryLine) {
    const { isPrivate, message } = line;
    const from = message?.seat !== table.seat && table.campaign.seats[message?.seat ?? ''];
    if (!from || isPrivate || !(await isNamedIn(table, line))) return;
    table.notice = { text: isolated(`${from.name} mentions you in the story.`), isGood: true };
    // Browsers do not allow it until the page has been touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }

  $effect(() => {
    const lines = story.news?.lines;
    untrack(() => lines?.forEach(tell));
  });
</script>

<div bind:this={foot}>
  {#if isWanted && !isTableAlone(table)}<Lazy
      load={() => import('./MessageBox.svelte')}
      props={{}}
    />{/if}
  {#key story.opened}
    {#if story.opened}<Lazy
        load={() => import('./MessageDialog.svelte')}
        props={story.opened}
      />{/if}
  {/key}
</div>

<style>
  div {
    min-height: 6.15rem;
  }
</style>
