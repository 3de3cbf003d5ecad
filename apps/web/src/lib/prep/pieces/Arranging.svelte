<!-- Moves something up or down its list, beside whatever else can be done to it. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Snippet } from 'svelte';

  interface Props {
    what: string;
    item: { id: string };
    among: { id: string }[];
    /** With nothing to go before, it goes last. */
    onmove(before?: string): void;
    children: Snippet;
  }
  let { what, item, among, onmove, children }: Props = $props();
  const at = $derived(among.findIndex(({ id }) => id === item.id));
</script>

<div class="one-line">
  {#if among.length > 1}
    <button
      class="quiet icon"
      aria-label="Move {what} up"
      disabled={at < 1}
      onclick={() => onmove(among[at - 1]?.id)}
    >
      <ArrowUp size={18} />
    </button>
    <button
      class="quiet icon"
      aria-label="Move {what} down"
      disabled={at === among.length - 1}
      onclick={() => onmove(among[at + 2]?.id)}
    >
      <ArrowDown size={18} />
    </button>
  {/if}
  <span class="grow"></span>
  {@render children()}
</div>

<style>
  .one-line {
    gap: 0;
  }
</style>
