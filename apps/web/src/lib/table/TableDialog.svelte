<!-- A dialog at the table. It covers the dock, so it says when a decision comes up, and leads there. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import ClockBar from '$lib/dock/ClockBar.svelte';
  import OptionFace from '$lib/faces/OptionFace.svelte';
  import { setOptionMark } from '$lib/forms/option.ts';
  import Dialog, { closeDialogs } from '$lib/ui/Dialog.svelte';
  import { useTable } from './live-table.svelte.ts';

  let { title, onclose, children }: ComponentProps<typeof Dialog> = $props();
  const table = useTable();
  setOptionMark(OptionFace);
  const knownAtOpening = table.decisions.map(({ id }) => id);
  const news = $derived(
    table.urgent ?? table.decisions.find(({ id }) => !knownAtOpening.includes(id)),
  );

  function goThere() {
    table.bringUp(news?.id);
    closeDialogs();
  }
</script>

<Dialog {title} {onclose}>
  {#snippet aside()}
    {#if news}
      <button type="button" class="primary small settling" onclick={goThere}>
        Your decision{#if table.urgent}<ClockBar isBare />{/if}
      </button>
    {/if}
  {/snippet}
  {@render children()}
</Dialog>

<style>
  button {
    flex: none;
    flex-direction: column;
    gap: 0.1rem;
    margin-inline: -0.4rem -0.6rem;
    padding-inline: 0.5rem;
  }
</style>
