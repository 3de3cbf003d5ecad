<!-- A ruling on one link of a chain, however long ago it was. -->
<script lang="ts">
  import { differences, known } from '@riposte/engine';
  import { isPresent, MOST, textOf } from '@riposte/engine/systems/contests';
  import type { ChainResult, Link, Ruling } from '@riposte/engine/systems/contests';
  import { untrack } from 'svelte';
  import { Choice, keepDraft, namedOptions, NumberField, TextField } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { attemptEach, useContests } from '../table.ts';
  import AttributeRuling from '../checks/AttributeRuling.svelte';
  import { difficultyOptions } from '../checks/difficulties.ts';

  let { result, part = 0, onclose }: Correcting<ChainResult> = $props();
  const table = useContests();

  const contest = $derived(table.play.fight?.chain?.id === result.id ? table.play.fight : null);
  // The ledger hears of a chain's later links only as they are settled.
  const { links, contests } = $derived(contest?.chain ?? result);
  const isLatest = $derived(contest && (contest.outcome?.by ?? 'rout') === 'rout');

  // Play goes on under the dialog, so the draft holds only what is ruled, for each link's character.
  const draft = keepDraft(
    () => `ruling.${result.id}`,
    () => ({ rulings: {} as Record<string, Ruling> }),
  );
  const { fields } = draft;
  let picked = $state(untrack(() => part));
  const index = $derived(Math.min(picked, links.length - 1));
  const link = $derived(known(links[index]));

  function standing({ target, damage = 0, healing = 0, condition = '', check }: Link) {
    return { target: target?.id, damage, healing, condition, check: check?.difficulty };
  }
  const ruling = $derived(Object.assign(standing(link), fields.rulings[link.actor.id]));
  const rule = (more: Ruling) =>
    (fields.rulings[link.actor.id] = { ...fields.rulings[link.actor.id], ...more });
  const used = $derived(
    contests
      .flatMap(({ actor, contester }) => [actor, contester])
      .find(({ who }) => who.id === link.actor.id) ?? { who: link.actor, ...link, ...link.check },
  );

  const linkOptions = $derived(
    links.map((one, value) => ({ value, label: one.actor.name, hint: textOf(table.setup, one) })),
  );
  const targets = $derived(
    table.cast.filter(
      ({ id, obstacle }) =>
        !obstacle && (!contest || id === link.target?.id || isPresent(contest, id)),
    ),
  );
  const refusal = $derived({
    label: 'Refuse it',
    hint: 'They get their action back',
    command: { type: 'refuseLink', chain: result.id, link: index },
  });

  function amendment(one: Link, link: number) {
    const ruling = differences(standing(one), fields.rulings[one.actor.id] ?? {});
    return Object.keys(ruling).length
      ? { type: 'amendLink' as const, chain: result.id, link, ruling }
      : [];
  }
</script>

<CorrectionDialog
  result={{ ...result, links } as typeof result}
  title="Rule on {link.actor.name}'s action"
  action="Apply the ruling"
  voidLabel={links.length > 1 ? 'Void the chain' : undefined}
  alternative={isLatest && index === links.length - 1 ? refusal : undefined}
  {draft}
  submit={() => attemptEach(table, links.flatMap(amendment))}
  {onclose}
>
  {#if links.length > 1}
    <Choice
      label="Whose action"
      options={linkOptions}
      bind:value={() => index, (to) => (picked = to)}
    />
  {/if}
  <AttributeRuling
    label="Attribute (any dice are read again)"
    {used}
    bind:value={() => ruling.attribute, (attribute) => rule({ attribute })}
  />
  {#if isLatest && links.length === 1 && links[0]?.check?.face === undefined}
    <Choice
      label="Call for a check"
      options={difficultyOptions}
      bind:value={() => ruling.check, (check) => rule({ check })}
    />
  {/if}
  {#if link.effect !== 'withdraw' && link.effect !== 'overcome'}
    <Choice
      label="Target"
      options={namedOptions(targets)}
      bind:value={() => ruling.target, (target) => rule({ target })}
    />
  {/if}
  {#if link.effect !== 'overcome'}
    <div class="split">
      <NumberField
        label="Damage"
        max={MOST.damage}
        bind:value={() => ruling.damage, (damage) => rule({ damage })}
      />
      <NumberField
        label="Healing"
        max={MOST.damage}
        bind:value={() => ruling.healing, (healing) => rule({ healing })}
      />
    </div>
    <TextField
      label="Condition, if it succeeds"
      placeholder="knocked flat"
      bind:value={() => ruling.condition, (condition) => rule({ condition })}
    />
  {/if}
</CorrectionDialog>
