<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { border: 3, ecc: 'M' }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares} />
</svg>

<style>
  /* Dark on light in either theme, which is what cameras expect. */
  svg {
    justify-self: center;
    width: min(15rem, 60%);
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: white;
    fill: black;
  }
</style>
