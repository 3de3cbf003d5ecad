<script lang="ts">
  import { oddsOf, successesNeeded, type Prospect } from '@riposte/engine/systems/twin-dice';
  import { percent } from '$lib';
  import OddsBar from '$lib/odds/OddsBar.svelte';

  let { prospect }: { prospect: Prospect } = $props();
  const odds = $derived(oddsOf(prospect));
  const needed = $derived(successesNeeded(prospect));
</script>

<OddsBar shares={{ foe: odds.failure, success: odds.success, decision: odds.critical }}>
  <span><b>{percent(odds.failure)}</b> failure</span>
  <span>
    <b>{percent(1 - odds.failure)}</b> success, with <b>{percent(odds.critical)}</b> critical
  </span>
</OddsBar>
{#if needed > 1}<p class="small muted">It takes {needed} dice in range to succeed.</p>{/if}
