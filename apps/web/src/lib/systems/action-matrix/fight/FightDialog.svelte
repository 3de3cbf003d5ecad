<script lang="ts">
  import Forecast from '$lib/narrating/Forecast.svelte';
  import FighterToggles, { allBut } from '$lib/fight/FighterToggles.svelte';
  import FormDialog from '$lib/table/FormDialog.svelte';
  import Opener from '$lib/ui/Opener.svelte';
  import QuickNpcDialog from '../character/QuickNpcDialog.svelte';
  import { standing, useMatrix } from '../table.ts';

  let { onclose }: { onclose(): void } = $props();
  const table = useMatrix();

  let leftOut = $state<string[]>([]);
  const able = $derived(standing(table));
  const opening = () => ({ type: 'startFight' as const, characters: allBut(able, leftOut) });
</script>

<FormDialog
  title="Start a fight"
  action="Begin round 1"
  submit={() => table.attempt(opening())}
  {onclose}
>
  <p class="muted">Each player acts once a round, in any order, and then you do.</p>
  <FighterToggles candidates={able} bind:leftOut>
    <Opener>
      Add quick NPCs
      {#snippet dialog(onclose)}<QuickNpcDialog {onclose} />{/snippet}
    </Opener>
  </FighterToggles>
  <Forecast {opening} />
</FormDialog>
