<script lang="ts">
  import { isPresent, MOST, type Chain, type Link } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { changed } from '$lib/forms/changed.ts';
  import Choice from '$lib/forms/Choice.svelte';
  import NumberField from '$lib/forms/NumberField.svelte';
  import { namedOptions } from '$lib/forms/option.ts';
  import TextField from '$lib/forms/TextField.svelte';
  import { attributeOptions, difficultyOptions, useContests } from '../table.ts';

  let {
    chain,
    link,
    index,
    onclose,
  }: { chain: Chain; link: Link; index: number; onclose(): void } = $props();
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
  const submit = () =>
    table.attempt({
      type: 'amendLink',
      chain: chain.id,
      link: index,
      ruling: changed(before, ruling),
    });
</script>

<FormDialog title="Rule on {link.actor.name}'s action" action="Apply the ruling" {submit} {onclose}>
  <div class="split">
    {#if index === chain.links.length - 1}
      <button
        type="button"
        class="danger two-line"
        onclick={() => table.send({ type: 'refuseLink', chain: chain.id, link: index })}
      >
        Refuse it<small>They get their action back</small>
      </button>
    {/if}
    {#if chain.links.length > 1}
      <button
        type="button"
        class="danger two-line"
        onclick={() => table.send({ type: 'voidChain', chain: chain.id })}
      >
        Void the chain<small>Refunds and reverses it all</small>
      </button>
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
  {#if link.effect !== 'withdraw'}<Choice
      label="Target"
      options={namedOptions(present)}
      bind:value={ruling.target}
    />{/if}
  <div class="split">
    <NumberField label="Damage" max={MOST.damage} bind:value={ruling.damage} />
    <NumberField label="Healing" max={MOST.damage} bind:value={ruling.healing} />
  </div>
  <TextField
    label="Condition, if it succeeds"
    placeholder="knocked flat"
    bind:value={ruling.condition}
  />
</FormDialog>
