<!-- A ruling on one link of a chain, however long ago it was. -->
<script lang="ts">
  import { known } from '@riposte/engine';
  import { isPresent, MOST, textOf } from '@riposte/engine/systems/contests';
  import type { ChainResult, Link } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Choice, namedOptions, NumberField, TextField } from '$lib';
  import { changed } from '$lib/forms/changed.ts';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { attributeOptions, useContests } from '../table.ts';
  import { difficultyOptions } from '../checks/difficulties.ts';

  let { result, part = 0, onclose }: Correcting<ChainResult> = $props();
  const table = useContests();

  const contest = $derived(table.play.fight?.chain?.id === result.id ? table.play.fight : null);
  // The ledger hears of a chain's later links only as they are settled.
  const { links } = $derived(contest?.chain ?? result);
  const isLatest = $derived(contest && (contest.outcome?.by ?? 'rout') === 'rout');

  function rulingOf({ attribute, target, damage = 0, healing = 0, condition = '', check }: Link) {
    return { attribute, target: target?.id, damage, healing, condition, check: check?.difficulty };
  }
  function draftFor(index: number) {
    const link = known(links[index]);
    return { index, link, ruling: rulingOf(link) };
  }
  let draft = $state(untrack(() => draftFor(part)));
  const { index, link, ruling } = $derived(draft);

  const linkOptions = $derived(
    links.map((one, value) => ({ value, label: one.actor.name, hint: textOf(one) })),
  );
  const targets = $derived(
    table.cast.filter(({ id }) => !contest || id === link.target?.id || isPresent(contest, id)),
  );
  const which = $derived({ chain: result.id, link: index });
  const refusal = $derived({
    label: 'Refuse it',
    hint: 'They get their action back',
    command: { type: 'refuseLink', ...which },
  });
  const submit = () =>
    table.attempt({ type: 'amendLink', ...which, ruling: changed(rulingOf(link), ruling) });
</script>

<CorrectionDialog
  result={{ ...result, links } as typeof result}
  title="Rule on {link.actor.name}'s action"
  action="Apply the ruling"
  voidLabel={links.length > 1 ? 'Void the chain' : undefined}
  alternative={isLatest && index === links.length - 1 ? refusal : undefined}
  {submit}
  {onclose}
>
  {#if links.length > 1}
    <Choice
      label="Whose action"
      options={linkOptions}
      bind:value={() => index, (other) => (draft = draftFor(other))}
    />
  {/if}
  <Choice
    label="Attribute (any dice are read again)"
    options={attributeOptions}
    bind:value={ruling.attribute}
  />
  {#if isLatest && links.length === 1 && links[0]?.check?.face === undefined}
    <Choice label="Call for a check" options={difficultyOptions} bind:value={ruling.check} />
  {/if}
  {#if link.effect !== 'withdraw'}
    <Choice label="Target" options={namedOptions(targets)} bind:value={ruling.target} />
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
