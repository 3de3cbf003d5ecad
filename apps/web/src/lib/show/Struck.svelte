<!-- A face in the show, and the blow that lands on it. -->
<script lang="ts">
  import Face from '$lib/faces/Face.svelte';
  import { numberOf, type Blow, type Someone } from './moment.ts';

  let { who, blow, isWon }: { who: Someone; blow?: Blow; isWon?: boolean } = $props();
  const isHarm = $derived((blow?.harm ?? 0) > 0);
</script>

<span
  class={['struck', { isLit: isWon, isDim: isWon === false, isHarm, isFelled: blow?.isFelled }]}
>
  <span class="face"><Face {who} /></span>
  {#if blow?.harm}
    <b class={['blow-number', isHarm ? 'harm' : 'healing']}>{numberOf(blow)}</b>
  {/if}
  {#if blow?.isFelled || blow?.words}
    <b class="blow-number words clipped">{blow.isFelled ? 'Falls' : blow.words}</b>
  {/if}
</span>

<style>
  .struck,
  .face {
    position: relative;
    display: flex;
  }
  .isLit::before {
    content: '';
    position: absolute;
    inset: -32%;
    background: radial-gradient(closest-side, #f6bd50 55%, #f6bd5040 72%, transparent);
    animation: glow 400ms ease-out;
  }
  .isDim .face {
    opacity: 0.6;
    scale: 0.9;
    transition:
      opacity 300ms,
      scale 300ms;
  }
  .isHarm .face {
    animation: shake 400ms 150ms;
  }
  .isFelled .face {
    filter: grayscale(1);
    transform: rotate(24deg) scale(0.82);
    animation: fall 750ms 150ms ease-in backwards;
  }
  b {
    position: absolute;
    top: -4%;
    left: 62%;
    font-size: calc(var(--face) * 0.33);
    rotate: 8deg;
    animation: land 240ms 100ms ease-in backwards;
  }
  .words {
    inset: auto auto 4% 50%;
    max-width: 190%;
    font-size: max(0.6em, var(--face) * 0.16);
    translate: -50% 0;
    rotate: none;
    animation-delay: 450ms;
  }
  @keyframes glow {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
  @keyframes shake {
    20%,
    60% {
      transform: translateX(-10%) rotate(-6deg);
    }
    40%,
    80% {
      transform: translateX(7%) rotate(4deg);
    }
  }
  @keyframes fall {
    from,
    45% {
      transform: none;
    }
    12%,
    34% {
      transform: translateX(-10%) rotate(-6deg);
    }
    23% {
      transform: translateX(7%);
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 3;
    }
  }
</style>
