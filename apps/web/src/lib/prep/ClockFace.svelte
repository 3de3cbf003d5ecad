<script lang="ts">
  let { filled, segments }: { filled: number; segments: number } = $props();

  function wedge(index: number, segments: number): string {
    const point = (step: number) =>
      `${Math.sin((2 * Math.PI * step) / segments)} ${-Math.cos((2 * Math.PI * step) / segments)}`;
    return `M0 0L${point(index)}A1 1 0 0 1 ${point(index + 1)}Z`;
  }
</script>

<svg viewBox="-1.05 -1.05 2.1 2.1" aria-hidden="true">
  {#each { length: segments }, index (index)}<path
      d={wedge(index, segments)}
      class={{ filled: index < filled }}
    />{/each}
</svg>

<style>
  svg {
    flex: none;
    width: 1.35em;
    margin-left: -0.45em;
  }
  path {
    fill: color-mix(in srgb, var(--text) 30%, transparent);
    stroke: var(--card);
    stroke-width: 0.1;
  }
  .filled {
    fill: var(--filled, var(--decision-text));
  }
</style>
