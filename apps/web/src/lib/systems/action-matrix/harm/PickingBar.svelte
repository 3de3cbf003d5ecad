<!-- A question and its buttons on one line, which leaves a phone's dock room for the whole grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isolated } from '$lib/ui/text.ts';

  let { title, hint, children }: { title: string; hint: string; children: Snippet } = $props();
</script>

<div class="bar">
  <div>
    <h2>{title}</h2>
    <p class="small muted">{isolated(hint)}</p>
  </div>
  {@render children()}
</div>

<style>
  .bar {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.35rem;
    align-items: center;
  }
  h2 {
    font: 700 1rem/1.3 var(--sans);
  }
</style>
