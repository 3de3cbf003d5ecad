<script lang="ts">
  import { COMMON_ROWS, KINDS, twin } from '@riposte/engine/systems/twin-dice';
  import type { Sides, TwinDiceCommand } from '@riposte/engine/systems/twin-dice';
  import { keepDraft } from '$lib';
  import NewCharacterForm from '$lib/cast/NewCharacterForm.svelte';
  import DieChoice from './DieChoice.svelte';
  import RowChances from './RowChances.svelte';

  let { ondone }: { ondone?(): void } = $props();
  const draft = keepDraft('character', () => twin((): Sides => 8));
  const dice = draft.fields;
  const command = (name: string): TwinDiceCommand => ({ type: 'makeCharacter', name, dice });
</script>

<NewCharacterForm {draft} {command} {ondone}>
  {#each KINDS as kind (kind)}<DieChoice {kind} bind:sides={dice[kind]} />{/each}
  <div class="stack tight">
    <p class="eyebrow">Your chance with each die</p>
    {#each KINDS as kind (kind)}
      <RowChances rows={COMMON_ROWS[kind]} sides={dice[kind]} scratched={[]} />
    {/each}
  </div>
</NewCharacterForm>
