<script lang="ts">
  import { matrixOf, type Point } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, namedOptions, Toggles } from '$lib';
  import { useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const POINTS = [
    { value: 'starPoints', label: 'A star point' },
    { value: 'gold', label: 'A gold star point' },
  ] as const;
  let point = $state<Point>('starPoints');
  let characters = $state<string[]>([]);
  const options = $derived(namedOptions(table.cast.filter(matrixOf), (one) => `has ${one[point]}`));
  const submit = () => table.attempt({ type: 'award', characters, point });
</script>

<FormDialog title="Award stars" action="Award" {submit} {onclose}>
  <Choice label="What" options={POINTS} bind:value={point} />
  <Toggles label="To whom" {options} bind:values={characters} />
</FormDialog>
