<script lang="ts">
  import SmilePlus from '@lucide/svelte/icons/smile-plus';
  import { REACTIONS, type Reaction } from '@riposte/protocol';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Emblem from './Emblem.svelte';
  import { LOOKS } from './looks.ts';

  const table = useTable();
  let button: HTMLElement;
  let isOpen = $state(false);

  /** Above the button, and in the top layer, so that nothing that scrolls can cut it off. */
  function place(tray: HTMLElement) {
    const { top, right } = button.getBoundingClientRect();
    tray.showPopover();
    tray.style.top = `${Math.max(4, top - tray.offsetHeight - 6)}px`;
    tray.style.left = `${Math.max(8, right - tray.offsetWidth)}px`;
  }

  // It closes for a decision, whose buttons it would cover.
  const asked = $derived(table.decision?.id);
  $effect(() => {
    if (asked) isOpen = false;
  });

  function close() {
    isOpen = false;
    button.focus();
  }

  function react(reaction: Reaction) {
    table.signal({ type: 'reaction', reaction });
    close();
  }
</script>

<svelte:window
  onpointerdown={({ target }) => (isOpen &&= Boolean((target as Element).closest('.reacting')))}
  onkeydown={({ key }) => isOpen && key === 'Escape' && close()}
  onresize={() => (isOpen = false)}
/>

<button
  bind:this={button}
  type="button"
  class="reacting icon"
  aria-label="React"
  aria-expanded={isOpen}
  disabled={table.campaign.paused}
  onclick={() => (isOpen = !isOpen)}
>
  <SmilePlus size={20} />
</button>
{#if isOpen}
  <div class="reacting" popover="manual" role="group" aria-label="Reactions" {@attach place}>
    <div>
      {#each REACTIONS as reaction (reaction)}
        <button type="button" class="quiet two-line" onclick={() => react(reaction)}>
          <Emblem {reaction} /><small>{LOOKS[reaction].label}</small>
        </button>
      {/each}
    </div>
  </div>
{/if}

<style>
  [popover] {
    inset: auto;
    margin: 0;
    padding: 0.3rem;
    border: 1px solid var(--control-hover);
    border-radius: 1rem;
    background: var(--card);
    color: var(--text);
    box-shadow: 0 0.3rem 1rem rgb(0 0 0 / 0.4);
  }
  [popover] > div {
    display: grid;
    grid-template-columns: repeat(6, min(3.25rem, 15vw));
  }
  [popover] button {
    gap: 0.2rem;
    padding-inline: 0;
  }
</style>
