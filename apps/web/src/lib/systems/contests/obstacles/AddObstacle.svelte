<script lang="ts">
  import type { Face } from '@riposte/engine';
  import { ATTRIBUTES, type Attribute, type Difficulty } from '@riposte/engine/systems/contests';
  import { Button, FormDialog, keepDraft, TextField } from '$lib';
  import FaceField from '$lib/faces/FaceField.svelte';
  import { useContests } from '../table.ts';
  import ObstacleFields from './ObstacleFields.svelte';

  let { onclose }: { onclose(): void } = $props();
  const table = useContests();

  const USUAL: { name: string; ways: Attribute[] }[] = [
    { name: 'Lock', ways: ['agility', 'wisdom'] },
    { name: 'Dog', ways: ['agility', 'charm'] },
    { name: 'Wall', ways: ['brawn', 'agility'] },
  ];
  const draft = keepDraft('obstacle', () => ({
    name: '',
    face: undefined as Face | undefined,
    difficulty: 'normal' as Difficulty,
    ways: [...ATTRIBUTES] as Attribute[],
  }));
  const { fields } = draft;
</script>

<FormDialog
  title="Add an obstacle"
  action="Add"
  {draft}
  submit={() => table.attempt({ type: 'addObstacle', ...fields })}
  {onclose}
>
  <div class="split" role="group" aria-label="Start from">
    {#each USUAL as { name, ways } (name)}
      <Button onclick={() => Object.assign(fields, { name, ways: [...ways] })}>{name}</Button>
    {/each}
  </div>
  <FaceField name={fields.name} role="hazard" bind:face={fields.face}>
    <TextField label="Name" bind:value={fields.name} />
  </FaceField>
  <ObstacleFields bind:fields={draft.fields} />
</FormDialog>
