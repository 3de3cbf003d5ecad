<!-- Victory rises in gold. Defeat sinks in the dark. -->
<script lang="ts">
  import Face from '$lib/faces/Face.svelte';
  import { isolated } from '$lib/ui/text.ts';
  import type { Finale } from './moment.ts';

  let { finale }: { finale: Finale } = $props();
  const { isWon, detail, people } = $derived(finale);
  const MOST_FACES = 8;
  const SPARKS = 22;
</script>

<div class={['theatre finale', isWon ? 'victory' : 'defeat']}>
  {#each { length: SPARKS }, index (index)}
    <i style:--x={((index + Math.random()) * 100) / SPARKS} style:--turn={Math.random() * 11}></i>
  {/each}
  <div class={['people', { many: people.length > 4 }]}>
    {#each people.slice(0, MOST_FACES) as who, index (index)}
      <span style:--turn={index} style:--way={index % 2 ? -1 : 1}><Face {who} /></span>
    {/each}
  </div>
  <strong>{isWon ? 'Victory' : 'Defeat'}</strong>
  <p>{isolated(detail)}</p>
</div>

<style>
  .finale {
    position: relative;
    display: grid;
    gap: 0.4em;
    place-content: center;
    justify-items: center;
    height: 100%;
    padding: 1em;
    text-wrap: balance;
    font-size: min(4.4cqw, 5.5cqh);
    animation: appear 300ms;
  }
  .people {
    --face: 4.2em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    justify-content: center;
  }
  .many {
    --face: 2.1em;
    gap: 0.4em;
  }
  span {
    display: flex;
  }
  .victory span {
    animation: leap 600ms calc(150ms + var(--turn) * 90ms) ease-out backwards;
  }
  .defeat span {
    filter: grayscale(1);
    opacity: 0.75;
    transform: translateY(10%) rotate(calc(var(--way) * 12deg));
    animation: sink 1400ms ease-in-out;
  }
  strong,
  p {
    position: relative;
  }
  strong {
    font: 600 4em/1.1 var(--serif);
  }
  .victory strong {
    color: #ffdf94;
    animation: leap 600ms ease-out;
  }
  .defeat strong {
    color: var(--foe);
    letter-spacing: 0.04em;
    animation: sink 1400ms ease-out;
  }
  p {
    max-width: 24em;
    max-height: 3.9em;
    overflow: hidden;
    font: 1.1em/1.3 var(--serif);
    animation: appear 500ms 500ms backwards;
  }
  i {
    position: absolute;
    left: calc(var(--x) * 1%);
    width: 0.35em;
    height: 0.35em;
    opacity: 0;
  }
  .victory i {
    top: 100%;
    background: var(--gold);
    animation: spark calc(1500ms + var(--turn) * 110ms) calc(var(--turn) * 70ms) ease-out;
  }
  .defeat i {
    top: 0;
    border-radius: 50%;
    background: #8b8490;
    animation: ash calc(2400ms + var(--turn) * 90ms) calc(var(--turn) * 60ms) linear;
  }
  @keyframes leap {
    from {
      opacity: 0;
      transform: translateY(60%) scale(0.5);
    }
    55% {
      transform: translateY(-18%) scale(1.12);
    }
  }
  @keyframes sink {
    from {
      opacity: 0;
      transform: translateY(-35%);
    }
  }
  @keyframes spark {
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(calc(-60cqh - var(--turn) * 4cqh)) rotate(500deg);
    }
  }
  @keyframes ash {
    20% {
      opacity: 0.6;
    }
    to {
      transform: translate(1.5em, calc(50cqh + var(--turn) * 4cqh));
    }
  }
</style>
