<script lang="ts">
  import { oddsOf, successesNeeded, type Prospect } from '@riposte/engine/systems/twin-dice';
  import OddsBar from '$lib/odds/OddsBar.svelte';
  import { percent } from '$lib/ui/text.ts';

  let { prospect }: { prospect: Prospect } = $props();
  const odds = $derived(oddsOf(prospect));
  const needed = $derived(successesNeeded(prospect));
</script>

<div class="stack tight" role="group" aria-label="Odds">
  <OddsBar
    shares={[
      ['foe', odds.failure],
      ['success', odds.success],
      ['decision', odds.critical],
    ]}
  />
  <p class="spread small muted">
    <span><strong>{percent(odds.failure)}</strong> failure</span>
    <span>
      <strong>{percent(1 - odds.failure)}</strong> success, with
      <strong>{percent(odds.critical)}</strong> critical
    </span>
  </p>
  {#if needed > 1}<p class="small muted">It takes {needed} dice in range to succeed.</p>{/if}
</div>

<style>
  strong {
    color: var(--text);
  }
</style>
