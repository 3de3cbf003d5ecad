<!-- Shows that a tap registered, and takes the second half of a double tap. A dialog makes all else inert, so each has its own. -->
<script lang="ts">
  import { taps } from './taps.svelte.ts';
</script>

{#if taps.covered || taps.spentKey}
  {const { left, top, right, bottom } = $derived(
    taps.covered ?? { left: 0, top: 0, right: 0, bottom: 0 },
  )}
  <!-- It keeps the focus where the first tap put it. -->
  <div
    class="tap-shield screen-only"
    aria-hidden="true"
    style:left="{left}px"
    style:top="{top}px"
    style:width="{right - left}px"
    style:height="{bottom - top}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    background: radial-gradient(circle closest-side, var(--text) 70%, transparent);
    opacity: 0.2;
    cursor: pointer;
    touch-action: manipulation;
    user-select: none;
  }
</style>
