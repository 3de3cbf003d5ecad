<!-- One side of an opposed roll. -->
<script lang="ts">
  import { CELLS, SAVES, testName } from '@riposte/engine/systems/action-matrix';
  import type { Side, Test } from '@riposte/engine/systems/action-matrix';
  import { Choice, namedOptions, plainOptions } from '$lib';
  import Select from '$lib/forms/Select.svelte';
  import { standing, useMatrix } from '../table.ts';
  import ModifierFields from './ModifierFields.svelte';

  let { label, side = $bindable() }: { label: string; side: Side } = $props();
  const table = useMatrix();

  const tests: Test[] = [...SAVES.map((save) => ({ save })), ...CELLS.map((cell) => ({ cell }))];
  const names = $derived(tests.map((test) => testName(table.setup, test)));
</script>

<Choice {label} options={namedOptions(standing(table))} bind:value={side.character} />
<Select
  label="{table.play.characters[side.character]?.name ?? 'Who'} rolls"
  options={plainOptions(names)}
  bind:value={
    () => testName(table.setup, side.test),
    (name) => (side.test = tests[names.indexOf(name)] ?? side.test)
  }
/>
<details>
  <summary class="small muted">Extra dice or disadvantage</summary>
  <div class="stack tight"><ModifierFields bind:terms={side} /></div>
</details>

<style>
  details {
    margin-block: -0.75rem;
  }
  summary {
    line-height: var(--touch);
    cursor: pointer;
  }
</style>
