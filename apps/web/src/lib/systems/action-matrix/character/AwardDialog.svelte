<script lang="ts">
  import { matrixOf, type Point } from '@riposte/engine/systems/action-matrix';
  import { Choice, FormDialog, keepDraft, namedOptions, Toggles } from '$lib';
  import { useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  const POINTS = [
    { value: 'starPoints', label: 'A star point' },
    { value: 'gold', label: table.say('A gold star point') },
  ] as const;
  const draft = keepDraft('award', () => ({
    point: 'starPoints' as Point,
    characters: [] as string[],
  }));
  const { fields } = draft;
  const options = $derived(
    namedOptions(table.cast.filter(matrixOf), (one) => `has ${one[fields.point]}`),
  );
  const submit = () => table.attempt({ type: 'award', ...fields });
</script>

<FormDialog title="Award stars" action="Award" {draft} {submit} {onclose}>
  <Choice label="What" options={POINTS} bind:value={fields.point} />
  <Toggles label="To whom" {options} bind:values={fields.characters} />
</FormDialog>
