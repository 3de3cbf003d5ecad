<script lang="ts">
  import { matrixOf, type Point } from '@riposte/engine/systems/action-matrix';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Choice from '$lib/forms/Choice.svelte';
  import Toggles from '$lib/forms/Toggles.svelte';
  import { everyone, useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const POINTS = [
    { value: 'starPoints', label: 'A star point' },
    { value: 'gold', label: 'A gold star point' },
  ] as const;
  let point = $state<Point>('starPoints');
  let characters = $state<string[]>([]);
</script>

<FormDialog
  title="Award stars"
  action="Award"
  submit={() => table.attempt({ type: 'award', characters, point })}
  {onclose}
>
  <Choice label="What" options={POINTS} bind:value={point} />
  <Toggles
    label="To whom"
    options={everyone(table)
      .filter(matrixOf)
      .map((sheet) => ({ value: sheet.id, label: sheet.name, hint: `has ${sheet[point]}` }))}
    bind:values={characters}
  />
</FormDialog>
