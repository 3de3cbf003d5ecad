<!-- Says that the fight is over, also to someone who is looking at another tab. -->
<script lang="ts">
  import { endingInWords, type Ending } from '@riposte/engine';
  import { onMount } from 'svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  let { ending }: { ending: Ending } = $props();
  const table = useTable();
  const [over, left] = $derived(endingInWords(ending));
  let card: HTMLElement;

  onMount(() => {
    if (card.offsetParent) card.scrollIntoView({ block: 'nearest' });
    else table.notice = { text: over, isGood: true };
  });
</script>

<article bind:this={card} class="card outlined" aria-label="The end of the fight">
  <h2>{isolated(over)}</h2>
  <p class="muted">{isolated(left)}</p>
</article>
