<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import Confirm from '$lib/forms/Confirm.svelte';
  import { useMatrix } from '../table.ts';

  let { entry: truth }: { entry: JournalEntry } = $props();
  const table = useMatrix();

  const { id: entry, label, about } = $derived(truth);
  const own = $derived(table.ownCharacters);
  const payer = $derived(
    own.find(({ id }) => id === about?.id) ?? own.find(({ gold }) => gold) ?? own[0],
  );
  const promote = (asProposal = false) =>
    table.send({ type: 'promoteDetail', entry, character: payer?.id, asProposal });
</script>

{#if table.isNarrator}
  <div class="split">
    {#if label === 'Detail'}
      <button onclick={() => promote()}>Make it Lore</button>
      <button
        title="It has passed. Nothing is refunded."
        onclick={() => table.send({ type: 'clearDetail', entry })}
      >
        Clear
      </button>
    {/if}
    <Confirm
      label="Strike"
      question="Strike it out?"
      onconfirm={() => table.send({ type: 'removeEntry', entry })}
    >
      It was never true, and any points spent on it are refunded.
    </Confirm>
  </div>
{:else if payer && label === 'Detail'}
  <div class="split">
    <button class="two-line" disabled={!payer.gold} onclick={() => promote()}>
      Make it Lore<small>
        {own.length > 1 ? `${payer.name}: ` : ''}{payer.gold
          ? `1 gold of ${payer.gold}`
          : 'no gold left'}
      </small>
    </button>
    <button class="two-line" onclick={() => promote(true)}>
      Propose as Lore<small>free</small>
    </button>
  </div>
{/if}

<style>
  .split > :global(button) {
    padding-inline: 0.3rem;
    font-size: 0.85rem;
  }
</style>
