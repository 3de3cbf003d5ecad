<script lang="ts">
  import { useTable } from './live-table.svelte.ts';

  const table = useTable();
  let element = $state<HTMLElement>();

  // A popover, so that it shows above an open dialog too.
  $effect(() => {
    if (!table.notice || !element) return;
    const shown = element;
    shown.showPopover();
    const timer = setTimeout(() => (table.notice = undefined), table.notice.isGood ? 3500 : 5000);
    return () => {
      clearTimeout(timer);
      shown.hidePopover();
    };
  });
</script>

<p bind:this={element} class={{ success: table.notice?.isGood }} popover="manual" role="alert">
  {table.notice?.text}
</p>

<style>
  p {
    inset: 4rem 1rem auto;
    max-width: 26rem;
    margin: auto;
    padding: 0.7rem 1rem;
    border: 1px solid var(--foe);
    border-radius: var(--radius);
    background: var(--foe-ground);
    color: var(--text);
    pointer-events: none;
  }
  .success {
    border-color: var(--success);
    background: var(--success-ground);
  }
</style>
