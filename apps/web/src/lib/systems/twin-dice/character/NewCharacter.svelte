<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { COMMON_ROWS, KINDS, traitsOf, twin } from '@riposte/engine/systems/twin-dice';
  import type { Sides, TwinDiceCommand, TwinDicePart } from '@riposte/engine/systems/twin-dice';
  import { keepDraft } from '$lib';
  import NewCharacterForm from '$lib/cast/NewCharacterForm.svelte';
  import { useTwinDice } from '../table.ts';
  import ReadyMadeTiles from '$lib/cast/ReadyMadeTiles.svelte';
  import DieChoice from './DieChoice.svelte';
  import RowChances from './RowChances.svelte';

  let { ondone }: { ondone?(): void } = $props();
  const table = useTwinDice();
  const draft = keepDraft('character', () => twin((): Sides => 8));
  const dice = draft.fields;
  const command = (name: string): TwinDiceCommand => ({ type: 'makeCharacter', name, dice });
  const Tiles = ReadyMadeTiles<TwinDicePart>;
</script>

<NewCharacterForm {draft} {command} {ondone}>
  {#each KINDS as kind (kind)}<DieChoice {kind} bind:sides={dice[kind]} />{/each}
  <div class="stack tight">
    <p class="eyebrow">Your chance with each die</p>
    {#each KINDS as kind (kind)}
      <RowChances rows={COMMON_ROWS[kind]} sides={dice[kind]} scratched={[]} />
    {/each}
  </div>
  {#snippet instead(name, finish)}
    <Tiles {name} ondone={finish}>
      {#snippet details({ dice })}
        {capitalised(traitsOf(table.setup, { dice }))} · d{dice.action} and d{dice.approach}
      {/snippet}
    </Tiles>
  {/snippet}
</NewCharacterForm>
