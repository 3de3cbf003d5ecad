<!-- Every face of a die in a line: those that succeed, those that are scratched, and those just rolled. -->
<script lang="ts">
  import { listed } from '@riposte/engine';
  import { facesOf, inRange, type Row } from '@riposte/engine/systems/twin-dice';

  interface Props {
    sides: number;
    scratched: number[];
    /** The ranges to light up. */
    rows: Row[];
    marked?: number[];
    /** Too small for numbers. */
    tiny?: boolean;
  }
  let { sides, scratched, rows, marked = [], tiny = false }: Props = $props();

  const faces = $derived(facesOf(sides));
  const lost = $derived(faces.filter((face) => scratched.includes(face)));
</script>

<span
  class={['strip', { tiny }]}
  style:--faces={sides}
  role="img"
  aria-label="d{sides}, {lost.length ? `scratched on ${listed(lost.map(String))}` : 'unscratched'}"
>
  {#each faces as face (face)}
    <span
      class={{
        live: rows.some((row) => inRange(row, face)),
        scratched: lost.includes(face),
        marked: marked.includes(face),
      }}
    >
      {tiny ? '' : face}
    </span>
  {/each}
</span>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(var(--faces), minmax(0, 2.6rem));
    gap: 0.2rem;
  }
  .strip span {
    position: relative;
    display: grid;
    place-items: center;
    height: 1.9rem;
    overflow: hidden;
    border-radius: 0.35rem;
    background: var(--control);
    color: var(--muted);
    font: 400 0.8rem/1 var(--sans);
    white-space: nowrap;
    transition: background 400ms;
  }
  .strip .live {
    background: var(--success-ground);
    box-shadow: inset 0 -2px var(--success);
    color: var(--text);
    font-weight: 600;
  }
  .strip .scratched {
    background: var(--foe-ground);
    box-shadow: none;
    color: var(--foe);
  }
  .scratched::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) -25%;
    background: var(--foe);
    opacity: 0.75;
    rotate: -52deg;
    animation: scratch 450ms ease-out;
  }
  .marked {
    outline: 2px solid var(--text);
  }
  .tiny {
    grid-template-columns: repeat(var(--faces), 0.4rem);
    gap: 1px;
  }
  .tiny span {
    height: 0.55rem;
    border-radius: 1px;
  }
  .tiny .live:not(.scratched) {
    background: color-mix(in srgb, var(--success) 70%, var(--card));
    box-shadow: none;
  }
  /* A page is printed before the stroke would be drawn, and perhaps with no colour. */
  @media print {
    .scratched::after {
      animation: none;
    }
  }
  @keyframes scratch {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
