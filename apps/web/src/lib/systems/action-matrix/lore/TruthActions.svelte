<script lang="ts">
  import type { JournalEntry } from '@riposte/engine';
  import { Button, Confirm } from '$lib';
  import { useMatrix } from '../table.ts';

  let { entry: truth }: { entry: JournalEntry } = $props();
  const table = useMatrix();

  const { id: entry, label, about } = $derived(truth);
  const own = $derived(table.ownCharacters);
  const payer = $derived(
    own.find(({ id, gold }) => gold && id === about?.id) ?? own.find(({ gold }) => gold) ?? own[0],
  );
  const isProposed = $derived(
    table.play.tasks.some((task) => task.kind === 'proposal' && task.entry === entry),
  );
  const promote = (asProposal = false) =>
    table.send({ type: 'promoteDetail', entry, character: payer?.id, asProposal });
</script>

{#if table.isNarrator}
  <div class="split">
    {#if label === 'Detail'}
      <Confirm class="" label="Make it Lore" question="Make it Lore?" onconfirm={() => promote()}>
        It will be true for good.
      </Confirm>
      <Confirm
        label="Clear"
        question="Clear it?"
        onconfirm={() => table.send({ type: 'clearDetail', entry })}
      >
        It has passed, and leaves the journal. Nothing is refunded.
      </Confirm>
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
    {#if payer.gold}
      <Confirm
        class=""
        label="Make it Lore"
        question={table.say('Spend a gold star point?')}
        onconfirm={() => promote()}
      >
        It will be true for good. <bdi>{payer.name}</bdi> has {payer.gold}
        {table.say('gold')}.
      </Confirm>
    {/if}
    <Button
      hint={isProposed ? 'the narrator decides' : 'free'}
      disabled={isProposed}
      onclick={() => promote(true)}
    >
      {isProposed ? '✓ Proposed as Lore' : 'Propose as Lore'}
    </Button>
  </div>
{/if}
