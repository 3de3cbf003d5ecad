<!-- Says that the fight is over, also to someone who is looking at another tab. -->
<script lang="ts">
  import { endingInWords, type Ending } from '@riposte/engine';
  import { onMount } from 'svelte';
  import { isolated } from '$lib/ui/text.ts';
  import { useTable } from '../table/live-table.svelte.ts';

  let { ending }: { ending: Ending } = $props();
  const table = useTable();
  const [over, left] = $derived(endingInWords(ending));
  const isWon = $derived(ending.friends.length > 0);
  const isDecided = $derived(isWon !== ending.foes > 0);
  let card: HTMLElement;

  onMount(() => {
    if (card.offsetParent) card.scrollIntoView({ block: 'nearest' });
    else table.notice = { text: over, isGood: true };
  });
</script>

<article
  bind:this={card}
  class={['card', isDecided && ['theatre', isWon ? 'victory' : 'defeat']]}
  aria-label="The end of the fight"
>
  {#if isDecided}<p class={['eyebrow', isWon ? 'accent' : 'bad']}>
      {isWon ? 'Victory' : 'Defeat'}
    </p>{/if}
  <h2>{isolated(over)}</h2>
  <p class="muted">{isolated(left)}</p>
</article>
