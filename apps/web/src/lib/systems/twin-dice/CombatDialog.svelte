<script lang="ts">
  import { standing } from '@riposte/engine/systems/twin-dice';
  import Forecast from '$lib/narrating/Forecast.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import { namedOptions } from '$lib/ui/option.ts';
  import TextField from '$lib/ui/TextField.svelte';
  import Toggles from '$lib/ui/Toggles.svelte';
  import AddNpcs from './AddNpcs.svelte';
  import { useTwinDice } from './table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useTwinDice();

  let title = $state(table.campaign.scene?.title ?? '');
  // Kept as those left out, so that anyone who arrives meanwhile is in.
  let leftOut = $state<string[]>([]);
  const able = $derived(standing(table.play));
  const allBut = (ids: string[]) => able.map(({ id }) => id).filter((id) => !ids.includes(id));
  const opening = () => ({ type: 'startCombat' as const, characters: allBut(leftOut) });
</script>

<FormDialog
  title="Start a combat"
  action="Begin round 1"
  submit={() => table.attempt({ ...opening(), title })}
  {onclose}
>
  <Toggles
    label="Who fights"
    options={namedOptions(able)}
    bind:values={() => allBut(leftOut), (ids) => (leftOut = allBut(ids))}
  />
  <AddNpcs />
  <Forecast {opening} />
  <TextField label="Title (optional)" placeholder="The fight" bind:value={title} />
</FormDialog>
