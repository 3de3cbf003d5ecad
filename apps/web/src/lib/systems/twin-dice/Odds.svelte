<script lang="ts">
  import {
    oddsOf,
    OUTCOMES,
    successesNeeded,
    type Prospect,
  } from '@riposte/engine/systems/twin-dice';
  import { percent } from '$lib/ui/text.ts';

  let { prospect }: { prospect: Prospect } = $props();
  const odds = $derived(oddsOf(prospect));
  const needed = $derived(successesNeeded(prospect));
</script>

<div class="stack tight" role="group" aria-label="Odds">
  <div class="bar">
    {#each OUTCOMES as outcome (outcome)}<i class={outcome} style:flex-grow={odds[outcome]}
      ></i>{/each}
  </div>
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
  .bar {
    display: flex;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  .failure {
    background: var(--foe);
  }
  .success {
    background: var(--success);
  }
  .critical {
    background: var(--decision);
  }
  strong {
    color: var(--text);
  }
</style>
