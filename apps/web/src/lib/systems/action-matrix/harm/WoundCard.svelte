<script lang="ts">
  import type { Wounding } from '@riposte/engine/systems/action-matrix';
  import Tableau from '$lib/show/Tableau.svelte';
  import { useMatrix } from '../table.ts';
  import { woundOf } from '../teller.ts';

  let { wounding }: { wounding: Wounding } = $props();
  const table = useMatrix();
  const { moment, blow } = $derived(woundOf(table.view, wounding));
</script>

<article class="theatre" aria-label={table.say('Wound')}>
  <Tableau {moment} blows={[{ ...blow, harm: 0 }]} />
</article>
