<!-- T9: harm from the world. -->
<script lang="ts">
  import { MOST, type Character } from '@riposte/engine/systems/twin-dice';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import HarmFields from './HarmFields.svelte';
  import { useTwinDice } from '../table.ts';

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
