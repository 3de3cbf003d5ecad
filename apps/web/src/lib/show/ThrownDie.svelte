<!-- A die that tumbles, showing any face but its own, and settles on the server's. -->
<script lang="ts">
  import Die from '$lib/ui/Die.svelte';
  import type { ShownDie } from './moment.ts';

  interface Props {
    die: ShownDie;
    progress?: number;
    isStill?: boolean;
    /** Sets it apart from its neighbours. */
    turn: number;
  }
  let { die, progress, isStill, turn }: Props = $props();

  /** The part of the wait that it spends rolling. The styles have the same figure. */
  const ROLLS_FOR = 0.7;
  const TONES = { hit: 'success', miss: 'foe', aside: 'muted', scratched: 'foe' } as const;
  const isThrown = $derived(progress !== undefined && !isStill);
  const mark = $derived(progress === undefined ? die.mark : undefined);
  const face = $derived.by(() => {
    if (!isThrown || progress === undefined || progress >= ROLLS_FOR) return die.face;
    const step = Math.floor(progress * 16) + turn;
    if (typeof die.face === 'string') return '−0+'.charAt(step % 3);
    return ((die.face + ((step * 7 + (step >> 1)) % Math.max(1, die.sides - 1))) % die.sides) + 1;
  });
</script>

<span class={[mark, { isThrown }]} style:--way={turn % 2 ? -1 : 1} style:--far={1 + (turn % 3) / 3}>
  <Die sides={die.sides} {face} tone={mark ? TONES[mark] : 'text'} />
</span>

<style>
  span {
    position: relative;
    display: flex;
  }
  .isThrown {
    animation: tumble calc(0.7 * var(--air));
  }
  .aside {
    opacity: 0.6;
    scale: 0.8;
  }
  /* Two claw marks, which leave the number readable between them. */
  .scratched::after {
    content: '';
    position: absolute;
    inset: 26% -14%;
    border: solid #e0301e;
    border-width: calc(var(--die) / 14) 0;
    rotate: -52deg;
    transform-origin: center;
    animation: scratch 300ms 150ms ease-out backwards;
  }
  @keyframes tumble {
    from {
      transform: translate(calc(var(--way) * var(--far) * -90%), -170%)
        rotate(calc(var(--way) * -620deg)) scale(1.35);
      animation-timing-function: cubic-bezier(0.4, 0.1, 0.9, 0.7);
    }
    32% {
      transform: translate(calc(var(--way) * -35%), 6%) rotate(calc(var(--way) * -330deg));
      animation-timing-function: ease-out;
    }
    52% {
      transform: translate(calc(var(--way) * -10%), calc(var(--far) * -40%))
        rotate(calc(var(--way) * -170deg)) scale(1.12);
      animation-timing-function: ease-in;
    }
    72% {
      transform: translate(calc(var(--way) * 8%), 3%) rotate(calc(var(--way) * -30deg));
      animation-timing-function: ease-out;
    }
    86% {
      transform: translate(calc(var(--way) * 5%), -10%) rotate(calc(var(--way) * 14deg));
      animation-timing-function: ease-in;
    }
  }
  @keyframes scratch {
    from {
      transform: translateX(60%) scaleX(0);
    }
  }
</style>
