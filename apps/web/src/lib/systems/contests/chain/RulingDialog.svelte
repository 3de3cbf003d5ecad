<script lang="ts">
  import { isPresent, MOST, type ContestsCommand } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Button, Choice, namedOptions, NumberField, TextField } from '$lib';
  import { changed } from '$lib/forms/changed.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import type { Linked } from '../checks/ledger.ts';
  import { attributeOptions, difficultyOptions, useContests } from '../table.ts';

  let { chain, link, index, onclose }: Linked & { onclose(): void } = $props();
  const table = useContests();

  const { attribute, target, damage = 0, healing = 0, condition = '', check } = untrack(() => link);
  const before = {
    attribute,
    target: target?.id,
    damage,
    healing,
    condition,
    check: check?.difficulty,
  };
  let ruling = $state({ ...before });

  const present = $derived(
    table.cast.filter(({ id }) => table.play.contest && isPresent(table.play.contest, id)),
  );
  const which = $derived({ chain: chain.id, link: index });
  const submit = () =>
    table.attempt({ type: 'amendLink', ...which, ruling: changed(before, ruling) });

  function takeBack(command: ContestsCommand) {
    void table.send(command);
    onclose();
  }
  const refuse = () => takeBack({ type: 'refuseLink', ...which });
  const voidAll = () => takeBack({ type: 'voidChain', chain: chain.id });
</script>

<CorrectionDialog
  title="Rule on {link.actor.name}'s action"
  action="Apply the ruling"
  {submit}
  {onclose}
>
  <div class="split bad">
    {#if index === chain.links.length - 1}
      <Button hint="They get their action back" onclick={refuse}>Refuse it</Button>
    {/if}
    {#if chain.links.length > 1}
      <Button hint="Refunds and reverses it all" onclick={voidAll}>Void the chain</Button>
    {/if}
  </div>
  <Choice
    label="Attribute (any dice are read again)"
    options={attributeOptions}
    bind:value={ruling.attribute}
  />
  {#if chain.links.length === 1 && link.check?.face === undefined}
    <Choice label="Call for a check" options={difficultyOptions} bind:value={ruling.check} />
  {/if}
  {#if link.effect !== 'withdraw'}
    <Choice label="Target" options={namedOptions(present)} bind:value={ruling.target} />
  {/if}
  <div class="split">
    <NumberField label="Damage" max={MOST.damage} bind:value={ruling.damage} />
    <NumberField label="Healing" max={MOST.damage} bind:value={ruling.healing} />
  </div>
  <TextField
    label="Condition, if it succeeds"
    placeholder="knocked flat"
    bind:value={ruling.condition}
  />
</CorrectionDialog>
