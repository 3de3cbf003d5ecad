<script lang="ts" module>
  /** Each kind of die has its own outline, in a box of 40 by 40. */
  const OUTLINES: Record<number, string> = {
    4: 'M20 2 39 36H1Z',
    6: 'M9 4H31Q36 4 36 9V31Q36 36 31 36H9Q4 36 4 31V9Q4 4 9 4Z',
    8: 'M20 1 39 20 20 39 1 20Z',
    10: 'M20 1 38 17V25L20 39 2 25V17Z',
    12: 'M20 2 38.5 15.5 31.500 37H8.500L1.500 15.500Z',
    20: 'M20 1 37 10.500V29.500L20 39 3 29.500V10.500Z',
  };
  /** The face that is uppermost. Those around it lie in its shade. */
  const TOPS: Record<number, string> = {
    8: 'M20 1 34 25 20 31 6 25Z',
    10: 'M20 1 32 25 20 33 8 25Z',
    12: 'M20 7 33.500 17 28.500 33H11.500L6.500 17Z',
    20: 'M20 2 36.500 29.500H3.500Z',
  };
  const COIN = 'M3 20a17 17 0 1 0 34 0 17 17 0 1 0-34 0';
</script>

<script lang="ts">
  interface Props {
    sides: number;
    /** Left out for a die that has not been rolled. */
    face?: number | string;
    tone?: 'text' | 'friend' | 'foe' | 'success' | 'decision-text' | 'muted';
    size?: number;
  }
  let { sides, face, tone = 'text', size = 2.5 }: Props = $props();
</script>

<svg
  viewBox="0 0 40 40"
  style:width="var(--die, {size}rem)"
  style:color="var(--{tone})"
  role="img"
  aria-label={face === undefined ? `d${sides}` : `${face} on a d${sides}`}
>
  <path d={OUTLINES[sides] ?? COIN} opacity={TOPS[sides] && 0.78} />
  {#if TOPS[sides]}<path d={TOPS[sides]} />{/if}
  <text
    x="20"
    y={sides === 4 ? 25.5 : 20.5}
    font-size={face === undefined ? 11 : sides === 4 || String(face).length > 1 ? 16 : 19}
  >
    {face ?? `d${sides}`}
  </text>
</svg>

<style>
  svg {
    flex: none;
    aspect-ratio: 1;
    vertical-align: middle;
  }
  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  text {
    fill: var(--page);
    font-family: var(--sans);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
