<script lang="ts">
  import { OUTCOMES, type Outcome, type Result } from '@riposte/engine/systems/action-matrix';
  import { untrack } from 'svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import { wordOptions } from '$lib/forms/option.ts';
  import Switch from '$lib/forms/Switch.svelte';
  import { useMatrix } from '../table.ts';
  import ThresholdField from './ThresholdField.svelte';

  let { result, onclose }: { result: Result; onclose(): void } = $props();
  const table = useMatrix();

  const { id, ...opened } = untrack(() => result);
  let threshold = $state(opened.threshold);
  let sides = $state(structuredClone(opened.sides));
  let outcome = $state<Outcome | undefined>(opened.overruled ? opened.outcome : undefined);
  let isVoiding = $state(false);

  const submit = () =>
    table.attempt(
      isVoiding
        ? { type: 'voidRoll', result: id }
        : {
            type: 'rereadRoll',
            result: id,
            threshold,
            outcome,
            disadvantage: sides.map((side) => side.disadvantage),
          },
    );
</script>

<FormDialog
  title="Correct the roll"
  action={isVoiding ? 'Void the roll' : 'Read it again'}
  {submit}
  {onclose}
>
  <Switch
    label="Void it"
    hint="Refunds what it cost and takes back what it did. For another cell, void it and ask again."
    bind:on={isVoiding}
  />
  {#if !isVoiding}
    {#if sides.length === 1}<ThresholdField bind:threshold />{/if}
    {#each sides as side (side.character)}
      {#if side.faces.length > 1}<Switch
          label="{side.name} is at disadvantage"
          bind:on={side.disadvantage}
        />{/if}
    {/each}
    <Choice
      label="Outcome"
      options={[{ value: undefined, label: 'As the dice say' }, ...wordOptions(OUTCOMES)]}
      bind:value={outcome}
    />
  {/if}
</FormDialog>
