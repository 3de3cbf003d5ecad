<!-- T1: a name and two dice. -->
<script lang="ts">
  import { COMMON_ROWS, KINDS, twin, type Sides } from '@riposte/engine/systems/twin-dice';
  import Form from '$lib/forms/Form.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import DieChoice from './DieChoice.svelte';
  import RowChances from './RowChances.svelte';
  import { useTwinDice } from '../table.ts';

  let { ondone }: { ondone?(): void } = $props();
  const table = useTwinDice();

  let name = $state(table.suggestedName);
  let dice = $state(twin((): Sides => 8));

  async function submit() {
    const done = ondone;
    const problem = await table.attempt({ type: 'makeCharacter', name, dice });
    if (!problem) done?.();
    return problem;
  }
</script>

<Form action="Take my place" {submit}>
  <TextField label="Character's name" bind:value={name} />
  {#each KINDS as kind (kind)}<DieChoice {kind} bind:sides={dice[kind]} />{/each}
  <div class="stack tight">
    <p class="eyebrow">Your chance with each die</p>
    {#each KINDS as kind (kind)}<RowChances
        rows={COMMON_ROWS[kind]}
        sides={dice[kind]}
        scratched={[]}
      />{/each}
  </div>
</Form>
