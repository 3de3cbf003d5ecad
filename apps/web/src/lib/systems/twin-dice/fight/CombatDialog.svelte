<script lang="ts">
  import { standing } from '@riposte/engine/systems/twin-dice';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import FighterToggles, { allBut } from '$lib/fight/FighterToggles.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import TextField from '$lib/forms/TextField.svelte';
  import AddNpcs from '../character/AddNpcs.svelte';
  import { useTwinDice } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTwinDice();

  let title = $state(table.campaign.scene?.title ?? '');
  let leftOut = $state<string[]>([]);
  const able = $derived(standing(table.play));
  const opening = () => ({ type: 'startCombat' as const, characters: allBut(able, leftOut) });
</script>

<FormDialog
  title="Start a combat"
  action="Begin round 1"
  submit={() => table.attempt({ ...opening(), title })}
  {onclose}
>
  <FighterToggles candidates={able} bind:leftOut><AddNpcs /></FighterToggles>
  <Forecast {opening} />
  <TextField label="Title (optional)" placeholder="The fight" bind:value={title} />
</FormDialog>
