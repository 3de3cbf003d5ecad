<!-- One NPC's attack, with all that the narrator can set. -->
<script lang="ts">
  import { capitalised, fightersIn } from '@riposte/engine';
  import {
    attackVerb,
    blowOf,
    hasActed,
    hasOwnTurn,
    isRatedFor,
    npcsToAct,
    opponentsOf,
    stakesOf,
    THRESHOLD,
    usualTarget,
  } from '@riposte/engine/systems/action-matrix';
  import type { Character, Save } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, namedOptions, percent, Switch, Toggles } from '$lib';
  import ModifierFields from '../checks/ModifierFields.svelte';
  import ThresholdField from '../checks/ThresholdField.svelte';
  import { DIRE } from '../glossary.ts';
  import { saveOptions, useMatrix, type PromptOf } from '../table.ts';

  let { prompt, save, onclose }: { prompt: PromptOf<'foes'>; save: Save; onclose(): void } =
    $props();
  const table = useMatrix();
  const { play } = $derived(table);

  const draft = keepDraft(
    () => `attack.${prompt.id}`,
    () => ({
      attacker: undefined as string | undefined,
      targets: undefined as string[] | undefined,
      save,
      dire: false,
      bonus: [] as number[],
      disadvantage: false,
      threshold: THRESHOLD,
    }),
  );
  const { fields } = draft;

  const verb = $derived(attackVerb(table.setup));
  const npcs = $derived(
    fightersIn(play).filter((one) => !one.out && !hasOwnTurn(table.campaign, one)),
  );
  const attacker = $derived(
    npcs.find(({ id }) => id === fields.attacker) ?? npcsToAct(table)[0] ?? npcs[0],
  );
  const usual = $derived(attacker && usualTarget(play, attacker)?.id);
  const targets = $derived(fields.targets ?? (usual ? [usual] : []));
  const isOpposed = $derived(!table.setup.gentleFights);

  function risk(attacker: Character, target: Character) {
    const { save, bonus, disadvantage, threshold } = fields;
    if (!isRatedFor(target, { save })) return 'no rating';
    const saving = { character: target.id, test: { save }, bonus, disadvantage };
    const sides = isOpposed ? [saving, blowOf(table.setup, attacker)] : [saving];
    return `${percent(stakesOf(table, { sides, threshold }).odds.failure)} to fail`;
  }

  const submit = () =>
    attacker &&
    table.attempt({
      type: 'attack',
      prompt: prompt.id,
      ...fields,
      attacker: attacker.id,
      targets,
      threshold: isOpposed ? undefined : fields.threshold,
    });
</script>

<FormDialog
  title={verb === 'attack' ? 'One attack' : 'One opposes'}
  action={capitalised(verb)}
  {draft}
  {submit}
  {onclose}
>
  <Choice
    label="Who {verb}s"
    options={namedOptions(npcs, ({ id }) => (hasActed(play, id) ? 'has acted' : undefined))}
    bind:value={
      () => attacker?.id, (attacker) => Object.assign(fields, { attacker, targets: undefined })
    }
  />
  {#if attacker}
    <Toggles
      label="Against"
      options={namedOptions(opponentsOf(play, attacker), (target) => risk(attacker, target))}
      bind:values={() => targets, (chosen) => (fields.targets = chosen)}
    />
  {/if}
  <Choice label="Met with" options={saveOptions(table.setup)} bind:value={fields.save} />
  <Switch {...DIRE} bind:on={fields.dire} />
  {#if !isOpposed}<ThresholdField bind:threshold={fields.threshold} />{/if}
  <ModifierFields label="Extra dice for the save" bind:terms={draft.fields} />
</FormDialog>
