<!-- A question and its buttons on one line, which leaves a phone's dock room for the whole grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isolated } from '$lib';

  let { title, hint, children }: { title: string; hint: string; children: Snippet } = $props();
</script>

<div class="one-line">
  <div class="grow">
    <h2>{title}</h2>
    <p class="small muted">{isolated(hint)}</p>
  </div>
  {@render children()}
</div>

<style>
  .one-line {
    gap: 0.35rem;
  }
  h2 {
    font: 700 1rem/1.3 var(--sans);
  }
</style>
