<script lang="ts">
  import { ATTRIBUTES, type Obstacle } from '@riposte/engine/systems/contests';
  import { capitalised } from '@riposte/engine';
  import { Choice, Toggles } from '$lib';
  import { difficultyOptions } from '../checks/difficulties.ts';
  import { useContests } from '../table.ts';

  let { fields = $bindable() }: { fields: Pick<Obstacle, 'difficulty' | 'ways'> } = $props();
  const table = useContests();
  const options = ATTRIBUTES.map((value) => ({ value, label: table.say(capitalised(value)) }));
</script>

<Choice label="Difficulty" options={difficultyOptions} bind:value={fields.difficulty} />
<Toggles label="Ways past it" {options} bind:values={fields.ways} />
