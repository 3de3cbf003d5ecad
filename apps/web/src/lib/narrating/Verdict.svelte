<!-- The chance that the party prevails, over a bar that marks its margin of error. -->
<script lang="ts">
  import type { Forecast } from '@riposte/engine/forecast';
  import { percent } from '$lib/ui/text.ts';

  let { forecast }: { forecast: Forecast } = $props();
  const { prevails, margin, stalemates } = $derived(forecast);
</script>

<span class="verdict">
  <span>
    The party prevails: <strong>{percent(prevails)}</strong>
    <span class="small muted">± {Math.ceil(margin * 100)}</span>
  </span>
  <span class="bar" aria-hidden="true">
    <i class="wins" style:width="{prevails * 100}%"></i>
    <i class="stalemates" style:width="{stalemates * 100}%"></i>
    <i class="margin" style:left="{(prevails - margin) * 100}%" style:width="{margin * 200}%"></i>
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
