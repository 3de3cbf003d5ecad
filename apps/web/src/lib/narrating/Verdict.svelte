<!-- The chance that the party prevails, over a bar that marks how sure that is. -->
<script lang="ts">
  import type { Forecast } from '@riposte/engine/forecast';
  import { percent } from '$lib/ui/text.ts';

  let { forecast }: { forecast: Forecast } = $props();
  const { prevails, stalemates, party } = $derived(forecast);
  const [low, high] = $derived(forecast.range);
</script>

<span class="verdict">
  <span>
    {#if stalemates > 0.5}Stalemate: <strong>{percent(stalemates)}</strong>{:else}
      {#if party}Victory for <bdi>{party}</bdi>:{:else}The party prevails:{/if}
      {#if low > 0.99}<strong>over 99%</strong>
      {:else if high < 0.01}<strong>under 1%</strong>
      {:else}
        <strong>{percent(prevails)}</strong>
        <span class="small muted">({Math.floor(low * 100)}–{Math.ceil(high * 100)})</span>
      {/if}
    {/if}
  </span>
  <span class="bar" aria-hidden="true">
    <i class="wins" style:width="{prevails * 100}%"></i>
    <i class="stalemates" style:width="{stalemates * 100}%"></i>
    <i class="margin" style:left="{low * 100}%" style:width="{(high - low) * 100}%"></i>
  </span>
</span>

<style>
  .verdict {
    display: grid;
    gap: 0.35rem;
    font-weight: 400;
  }
  .bar {
    position: relative;
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--foe);
  }
  .wins {
    background: var(--friend);
  }
  .stalemates {
    background: var(--muted);
  }
  .margin {
    position: absolute;
    inset-block: 0;
    background: color-mix(in srgb, var(--page) 45%, transparent);
  }
</style>
