<script lang="ts">
  import Forecast from '$lib/narrating/Forecast.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import Toggles from '$lib/ui/Toggles.svelte';
  import QuickNpcDialog from './QuickNpcDialog.svelte';
  import { standing, useMatrix } from './table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  // Those left out are remembered, so that an NPC added from here is in.
  let absent = $state<string[]>([]);
  const ids = $derived(standing(table).map(({ id }) => id));
  const except = (others: string[]) => ids.filter((id) => !others.includes(id));
  const opening = () => ({ type: 'startFight' as const, characters: except(absent) });
</script>

<FormDialog
  title="Start a fight"
  action="Begin round 1"
  submit={() => table.attempt(opening())}
  {onclose}
>
  <p class="muted">Each player acts once a round, in any order, and then you do.</p>
  <Toggles
    label="Who fights"
    options={standing(table).map(({ id, name, role }) => ({ value: id, label: name, hint: role }))}
    bind:values={() => except(absent), (fighting) => (absent = except(fighting))}
  />
  <Opener>
    Add quick NPCs
    {#snippet dialog(onclose)}<QuickNpcDialog {onclose} />{/snippet}
  </Opener>
  <Forecast {opening} />
</FormDialog>
