<!-- Markdown that may run to pages, folded so that it does not bury what comes after it. -->
<script lang="ts">
  import Markdown from '../ui/Markdown.svelte';

  const FOLDED = 600;
  let { text }: { text: string } = $props();
  let isOpen = $state(false);
  const isLong = $derived(text.length > 2 * FOLDED);
</script>

<Markdown
  text={isLong && !isOpen ? `${text.slice(0, FOLDED).replace(/\s+\S{0,40}$/, '')}…` : text}
/>
{#if isLong}
  <button class="quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
    {isOpen ? 'Show less' : 'Show all'}
  </button>
{/if}
