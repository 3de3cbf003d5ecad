<script lang="ts">
  import type { ChainContest } from '@riposte/engine/systems/contests';
  import ResultCard from '$lib/ledger/ResultCard.svelte';
  import { useContests } from '../table.ts';

  let { contest, compact }: { contest: ChainContest; compact?: boolean } = $props();
  const table = useContests();
  const result = $derived({
    id: '',
    kind: 'chain',
    ...table.play.fight?.chain,
    contests: [contest],
  });
</script>

<ResultCard {result} label="The reveal" isBrief={compact} />
