<!-- One NPC's attack, with all that the narrator can set. -->
<script lang="ts">
  import { fightersIn } from '@riposte/engine';
  import {
    bestAttack,
    hasActed,
    isRatedFor,
    npcsToAct,
    oddsFor,
    opponentsOf,
    plainTerms,
    prospectOf,
    THRESHOLD,
    usualTarget,
    type Character,
    type Save,
  } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, namedOptions, percent, Switch, Toggles } from '$lib';
  import ModifierFields from '../checks/ModifierFields.svelte';
  import ThresholdField from '../checks/ThresholdField.svelte';
  import { DIRE } from '../glossary.ts';
  import { saveOptions, useMatrix, type PromptOf } from '../table.ts';

  let { prompt, save, onclose }: { prompt: PromptOf<'foes'>; save: Save; onclose(): void } =
    $props();
  const table = useMatrix();
  const { play } = $derived(table);

  let picked = $state<string>();
  let terms = $state({ dire: false, bonus: [] as number[], disadvantage: false });
  let threshold = $state(THRESHOLD);

  const npcs = $derived(fightersIn(play).filter(({ role, out }) => role !== 'player' && !out));
  const attacker = $derived(npcs.find(({ id }) => id === picked) ?? npcsToAct(play)[0] ?? npcs[0]);
  const usual = $derived(attacker && usualTarget(play, attacker)?.id);
  let targets = $derived(usual ? [usual] : []);
  const isOpposed = $derived(!table.setup.gentleFights);

  function risk(attacker: Character, target: Character) {
    if (!isRatedFor(target, { save })) return 'no rating';
    const blow = isOpposed ? [prospectOf(attacker, plainTerms(bestAttack(attacker)))] : [];
    const odds = oddsFor([prospectOf(target, { test: { save }, ...terms }), ...blow], 0, threshold);
    return `${percent(odds.failure)} to fail`;
  }

  const submit = () =>
    attacker &&
    table.attempt({
      type: 'attack',
      prompt: prompt.id,
      attacker: attacker.id,
      targets,
      save,
      ...terms,
      threshold: isOpposed ? undefined : threshold,
    });
</script>

<FormDialog title="One attack" action="Attack" {submit} {onclose}>
  <Choice
    label="Who attacks"
    options={namedOptions(npcs, ({ id }) => (hasActed(play, id) ? 'has acted' : undefined))}
    bind:value={() => attacker?.id, (id) => (picked = id)}
  />
  {#if attacker}
    <Toggles
      label="Against"
      options={namedOptions(opponentsOf(play, attacker), (target) => risk(attacker, target))}
      bind:values={targets}
    />
  {/if}
  <Choice label="Met with" options={saveOptions} bind:value={save} />
  <Switch {...DIRE} bind:on={terms.dire} />
  {#if !isOpposed}<ThresholdField bind:threshold />{/if}
  <ModifierFields label="Extra dice for the save" bind:terms />
</FormDialog>
