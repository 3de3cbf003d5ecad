<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import type { Harm } from '@riposte/engine/systems/twin-dice';
  import { Byline } from '$lib';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import Scratches from '../character/Scratches.svelte';
  import { effectOf } from './harm.ts';

  let { harm }: { harm: LedgerEntry<Harm> } = $props();
  const { who, words } = $derived(harm);
</script>

<ResultCard result={harm} label="Harm" gavel="Correct the harm to {who.name}">
  {#snippet heading()}<Byline {who} {words} text={effectOf(harm)} />{/snippet}
  <Scratches {harm} />
</ResultCard>
