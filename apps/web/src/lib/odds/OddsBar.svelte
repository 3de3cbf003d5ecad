<!-- The chances of a roll's outcomes as one bar, above the figures in words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Each outcome's chance, under the name of its colour. */
  let { shares, children }: { shares: Record<string, number>; children: Snippet } = $props();
</script>

<div role="group" aria-label="Odds">
  <div class="bar" aria-hidden="true">
    {#each Object.entries(shares) as [tone, chance] (tone)}
      <i style:background="var(--{tone})" style:flex-grow={chance}></i>
    {/each}
  </div>
  <p class="spread muted">{@render children()}</p>
</div>

<style>
  .bar {
    display: flex;
    height: 0.35rem;
    margin-bottom: 0.2rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  i {
    transition: flex-grow 200ms;
  }
  p {
    flex-wrap: wrap;
    gap: 0 0.4rem;
    font-size: clamp(0.74rem, 2vw, 0.82rem);
  }
  p :global(b) {
    color: var(--text);
  }
</style>
