<!-- Harm from the world. -->
<script lang="ts">
  import { MOST, type Character } from '@riposte/engine/systems/twin-dice';
  import { FormDialog, TextField } from '$lib';
  import { useTwinDice } from '../table.ts';
  import HarmFields from './HarmFields.svelte';

  let { character, onclose }: { character: Character; onclose(): void } = $props();
  const table = useTwinDice();

  let harm = $state({ wounds: 1, stress: 0, confirmed: false });
  let cause = $state('');
</script>

<FormDialog
  title="Harm {character.name}"
  action="Roll the harm"
  submit={() => table.attempt({ type: 'giveHarm', character: character.id, cause, ...harm })}
  {onclose}
>
  <HarmFields target={character} most={MOST.harm} bind:harm />
  <TextField label="Cause (optional)" placeholder="A long fall" bind:value={cause} />
</FormDialog>
