<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import type { Harm } from '@riposte/engine/systems/twin-dice';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import Scratches from '../character/Scratches.svelte';

  let { harm }: { harm: LedgerEntry<Harm> } = $props();
</script>

<ResultCard result={harm} label="Harm" gavel="Correct the harm to {harm.who.name}">
  <Scratches {harm} />
</ResultCard>
