<!-- The foot of the story. It also tells someone who is looking elsewhere that a message names them. -->
<script lang="ts">
  import type { StoryLine } from '@riposte/engine';
  import { untrack } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import MessageBox from './MessageBox.svelte';
  import { isNamedIn } from './naming.ts';
  import { isTableAlone } from './talk-tab.ts';

  const table = useTable();
  const { story } = table;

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

<div>
  {#if !isTableAlone(table)}<MessageBox />{/if}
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
