<!-- A bid, face down until the moment at which all of them turn over. -->
<script lang="ts">
  let { bid, progress }: { bid: number | null; progress?: number } = $props();

  /** The part of the wait at which it stands on its edge. The styles have the same figure. */
  const TURNS_AT = 0.5;
  const isUp = $derived(bid !== null && (progress ?? 1) >= TURNS_AT);
</script>

<span class={['bid', { isUp, isTurning: bid !== null && progress !== undefined }]}>
  {#if isUp}<span class="unseen">bid&#32;</span>{bid}{:else}?{/if}
</span>

<style>
  .bid {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.65em;
    aspect-ratio: 3 / 4;
    border: 0.07em solid var(--gold);
    border-radius: 0.2em;
    background: repeating-linear-gradient(45deg, #2a2136 0 0.15em, #392c4a 0 0.3em);
    color: var(--gold);
    font: 800 calc(var(--die) * 0.55) / 1 var(--sans);
    rotate: 4deg;
  }
  .isUp {
    background: var(--gold);
    color: #1d1709;
  }
  .isTurning {
    animation: tremble calc(0.5 * var(--air)) ease-in forwards;
  }
  .isTurning.isUp {
    animation: turn-up calc(0.22 * var(--air)) ease-out;
  }
  @keyframes tremble {
    20%,
    50% {
      transform: rotate(-9deg) scale(1.1);
    }
    35%,
    68% {
      transform: rotate(5deg) scale(1.25);
    }
    to {
      transform: scale(0.05, 1.5);
    }
  }
  @keyframes turn-up {
    from {
      transform: scale(0.05, 1.5);
    }
    55% {
      transform: scale(1.45);
    }
  }
</style>
