<!-- For a request that a long campaign makes slow. One that is quick never shows it. -->
<script lang="ts">
  import { onMount } from 'svelte';

  let { label }: { label: string } = $props();
  const SHOWS_AFTER_MS = 400;
  let waited = $state(0);

  onMount(() => {
    const began = performance.now();
    const timer = setInterval(() => (waited = performance.now() - began), SHOWS_AFTER_MS);
    return () => clearInterval(timer);
  });
</script>

{#if waited}
  <div class="lines small muted">
    <p class="spread">
      <span role="status">{label}…</span>
      {#if waited >= 2000}<span>{Math.floor(waited / 1000)} s</span>{/if}
    </p>
    <progress aria-label={label}></progress>
  </div>
{/if}
