<script lang="ts">
  import { isFriend } from '@riposte/engine';
  import { DEFENCES, partyOf, type Character } from '@riposte/engine/systems/contests';
  import { Choice, FormDialog, keepDraft, namedOptions, plainOptions, Toggles } from '$lib';
  import { useContests } from '../table.ts';
  import { DEFENCE_LABELS, ordersOf } from './orders.ts';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useContests();
  const draft = keepDraft(
    () => `orders.${character.id}`,
    () => ordersOf(table, character.id),
  );
  const { fields } = draft;

  const HINTS = { defend: 'Dodge or block', strike: 'Blow for blow', none: 'Keep my turn' };
  const defences = DEFENCES.map((value) => ({
    value,
    label: DEFENCE_LABELS[value],
    hint: HINTS[value],
  }));
  const BIDS = plainOptions([0, 1, 2, 3, 6, 12]);
  const friends = $derived.by(() => {
    const { fight } = table.play;
    const party = fight && partyOf(fight, character.id);
    return table.cast
      .filter((one) => isFriend(one) || (party && partyOf(fight, one.id) === party))
      .filter(({ id }) => id !== character.id);
  });
</script>

<FormDialog
  title="{character.name}'s orders"
  action="Give the orders"
  {draft}
  submit={() => table.attempt({ type: 'giveOrders', character: character.id, orders: fields })}
  {onclose}
>
  <Choice label="If attacked" options={defences} bind:value={fields.defence} />
  {#if friends.length}<Toggles
      label="Protect"
      options={namedOptions(friends)}
      bind:values={fields.protect}
    />{/if}
  <Choice label="Bid what it takes, up to" options={BIDS} bind:value={fields.most} />
  <p class="small muted">Stepping in uses your one action of the round.</p>
</FormDialog>
