<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import { Button, Confirm } from '$lib';
  import { Send, useMatrix } from '../table.ts';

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
      <Button onclick={() => promote()}>Make it Lore</Button>
      <Send title="It has passed. Nothing is refunded." command={{ type: 'clearDetail', entry }}>
        Clear
      </Send>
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
  {const cost = $derived(payer.gold ? `1 gold of ${payer.gold}` : 'no gold left')}
  {const hint = $derived(own.length > 1 ? `${payer.name}: ${cost}` : cost)}
  <div class="split">
    <Button {hint} disabled={!payer.gold} onclick={() => promote()}>Make it Lore</Button>
    <Button hint="free" onclick={() => promote(true)}>Propose as Lore</Button>
  </div>
{/if}
