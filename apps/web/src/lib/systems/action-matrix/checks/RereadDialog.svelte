<script lang="ts">
  import { OUTCOMES, type MatrixResult } from '@riposte/engine/systems/action-matrix';
  import { Choice, keepDraft, Switch, wordOptions } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { useMatrix } from '../table.ts';
  import ThresholdField from './ThresholdField.svelte';

  let { result, onclose }: Correcting<MatrixResult> = $props();
  const table = useMatrix();

  const draft = keepDraft(
    () => `ruling.${result.id}`,
    () => ({
      threshold: result.threshold,
      disadvantage: result.sides.map((side) => side.disadvantage),
      outcome: result.overruled ? result.outcome : undefined,
    }),
  );
  const ruling = draft.fields;
  const submit = () => table.attempt({ type: 'rereadResult', result: result.id, ...ruling });
</script>

<CorrectionDialog {result} title="Correct the roll" {draft} {submit} {onclose}>
  {#if result.sides.length === 1}<ThresholdField bind:threshold={ruling.threshold} />{/if}
  {#each result.sides as { name, faces }, index (index)}
    {#if faces.length > 1}
      <Switch
        label="{name} is at disadvantage"
        bind:on={() => !!ruling.disadvantage[index], (on) => (ruling.disadvantage[index] = on)}
      />
    {/if}
  {/each}
  <Choice
    label="Outcome"
    options={[{ value: undefined, label: 'As rolled' }, ...wordOptions(OUTCOMES)]}
    bind:value={ruling.outcome}
  />
  <p class="small muted">For another cell, void it and ask again.</p>
</CorrectionDialog>
