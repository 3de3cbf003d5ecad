<script lang="ts">
  import { standing } from '@riposte/engine/systems/twin-dice';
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
</script>

<FormDialog
  title="Start a combat"
  action="Begin round 1"
  submit={() => table.attempt({ type: 'startCombat', title, characters: allBut(leftOut) })}
  {onclose}
>
  <Toggles
    label="Who fights"
    options={namedOptions(able)}
    bind:values={() => allBut(leftOut), (ids) => (leftOut = allBut(ids))}
  />
  <AddNpcs />
  <TextField label="Title (optional)" placeholder="The fight" bind:value={title} />
</FormDialog>
