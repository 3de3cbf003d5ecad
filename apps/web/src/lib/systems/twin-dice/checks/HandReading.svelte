<!-- The dice of one kind in an attempt, each with its verdict, above their strip of faces. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { HARM_WORDS, inRange, rangeOf, succeeds } from '@riposte/engine/systems/twin-dice';
  import type { Hand, Kind } from '@riposte/engine/systems/twin-dice';
  import Die from '$lib/ui/Die.svelte';
  import Strip from '../character/Strip.svelte';

  let { kind, hand, faces = [] }: { kind: Kind; hand: Hand; faces?: number[] } = $props();
  const { row, sides, scratched, count } = $derived(hand);

  function verdictOn(face: number): string {
    const subject = count > 1 ? `${face} is ` : '';
    if (!inRange(row, face)) return `✕ ${capitalised(`${subject}out of range`)}`;
    if (succeeds(hand, face)) return `✓ ${capitalised(`${subject}in range`)}`;
    return `✕ In range, but ${face} is ${HARM_WORDS[kind].marked}`;
  }
</script>

<div class="stack tight">
  <div class="row">
    {#each { length: count }, index (index)}
      {const face = $derived(faces[index])}
      <Die
        {sides}
        {face}
        size={count > 2 ? 2 : 2.6}
        tone={face ? (succeeds(hand, face) ? 'success' : 'foe') : 'muted'}
      />
    {/each}
    <div class="verdicts">
      <p>
        <strong><bdi>{capitalised(row.name)}</bdi></strong>
        <span class="small muted">{rangeOf(row)}</span>
      </p>
      {#each new Set(faces) as face (face)}
        <p class={['small', succeeds(hand, face) ? 'good' : 'bad']}>{verdictOn(face)}</p>
      {/each}
    </div>
  </div>
  <Strip {sides} {scratched} rows={[row]} marked={faces} />
</div>

<style>
  .verdicts {
    flex: 1 1 9rem;
    line-height: 1.3;
  }
</style>
