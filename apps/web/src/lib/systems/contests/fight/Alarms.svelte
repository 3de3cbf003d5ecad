<script lang="ts">
  import { alarmsOf } from '@riposte/engine/systems/contests';
  import ClockFace from '$lib/prep/ClockFace.svelte';
  import { useContests } from '../table.ts';

  const table = useContests();
  const alarms = $derived(alarmsOf(table.play));
</script>

{#each alarms as { id, name, filled, segments } (id)}
  {const title = $derived(alarms.length > 1 ? `Alarm: ${name}` : 'Alarm')}
  {const rings = $derived(filled === segments)}
  <div class={['pill', { rings }]} role="group" aria-label={title}>
    <ClockFace {filled} {segments} />
    <bdi class="clipped">{title}</bdi>
    {#if rings}<strong class="bad">rings</strong>{:else}<span class="muted">
        {filled} of {segments}
      </span>{/if}
  </div>
{/each}

<style>
  div {
    --filled: var(--foe);
  }
  strong,
  span {
    flex: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .rings > :global(svg) {
      animation: ring 120ms 16 alternate;
    }
  }
  @keyframes ring {
    to {
      transform: rotate(22deg) scale(1.3);
    }
  }
</style>
