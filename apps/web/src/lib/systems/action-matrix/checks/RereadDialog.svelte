<script lang="ts">
  import { OUTCOMES, type MatrixResult, type Outcome } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import { Choice, Switch, wordOptions } from '$lib';
  import type { Correcting } from '$lib/ledger/correcting.ts';
  import CorrectionDialog from '$lib/ledger/CorrectionDialog.svelte';
  import { useMatrix } from '../table.ts';
  import ThresholdField from './ThresholdField.svelte';

  let { result, onclose }: Correcting<MatrixResult> = $props();
  const table = useMatrix();

  const { id, ...opened } = untrack(() => result);
  let threshold = $state(opened.threshold);
  let sides = $state(structuredClone(opened.sides));
  let outcome = $state<Outcome | undefined>(opened.overruled ? opened.outcome : undefined);

  const ruling = $derived({
    threshold,
    outcome,
    disadvantage: sides.map((one) => one.disadvantage),
  });
  const submit = () => table.attempt({ type: 'rereadResult', result: id, ...ruling });
</script>

<CorrectionDialog {result} title="Correct the roll" {submit} {onclose}>
  {#if sides.length === 1}<ThresholdField bind:threshold />{/if}
  {#each sides as side (side.character)}
    {#if side.faces.length > 1}
      <Switch label="{side.name} is at disadvantage" bind:on={side.disadvantage} />
    {/if}
  {/each}
  <Choice
    label="Outcome"
    options={[{ value: undefined, label: 'As rolled' }, ...wordOptions(OUTCOMES)]}
    bind:value={outcome}
  />
  <p class="small muted">For another cell, void it and ask again.</p>
</CorrectionDialog>
