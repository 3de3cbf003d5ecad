<script lang="ts">
  import type { LedgerEntry } from '@riposte/engine';
  import ResultCard from '$lib/ledger/ResultCard.svelte';

  let { result }: { result: LedgerEntry } = $props();
</script>

<ResultCard {result} gavel="Correct this result" />
