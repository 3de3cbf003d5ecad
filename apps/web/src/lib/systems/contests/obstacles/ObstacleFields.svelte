<script lang="ts">
  import { type Obstacle } from '@riposte/engine/systems/contests';
  import { Choice, Toggles } from '$lib';
  import { difficultyOptions } from '../checks/difficulties.ts';
  import { attributeOptions, useContests } from '../table.ts';

  let { fields = $bindable() }: { fields: Pick<Obstacle, 'difficulty' | 'ways'> } = $props();
  const table = useContests();
  const options = $derived(attributeOptions(table));
</script>

<Choice label="Difficulty" options={difficultyOptions} bind:value={fields.difficulty} />
<Toggles label="Ways past it" {options} bind:values={fields.ways} />
