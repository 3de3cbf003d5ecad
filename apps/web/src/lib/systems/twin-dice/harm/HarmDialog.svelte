<!-- Harm from the world. -->
<script lang="ts">
  import { MOST, type Character } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, keepDraft, TextField } from '$lib';
  import { useTwinDice } from '../table.ts';
  import HarmFields from './HarmFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();

  const draft = keepDraft(
    () => `harm.${character.id}`,
    () => ({ wounds: 1, stress: 0, cause: '', confirmed: 0 }),
    { unkept: ['confirmed'] },
  );
</script>

<FormDialog
  title="Harm {character.name}"
  action="Roll the harm"
  {draft}
  submit={() => table.attempt({ type: 'giveHarm', character: character.id, ...draft.fields })}
  {onclose}
>
  <HarmFields target={character} least={1} most={2 * MOST.harm} bind:harm={draft.fields} />
  <TextField label="Cause (optional)" placeholder="A long fall" bind:value={draft.fields.cause} />
</FormDialog>
