<!-- For a system's "start a fight" dialog. Loaded on demand, since players never see it. -->
<script lang="ts">
  import type { Command } from '@riposte/engine';
  import Lazy from '$lib/ui/Lazy.svelte';

  let { opening }: { opening: () => Command } = $props();
</script>

<div>
  <Lazy load={() => import('./ForecastCard.svelte')} props={{ opening }} />
</div>

<style>
  div {
    min-height: 4.6rem;
  }
</style>
