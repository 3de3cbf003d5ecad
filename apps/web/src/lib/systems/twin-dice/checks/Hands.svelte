<!-- The dice of each kind in an attempt, each with its verdict, above their strip of faces. -->
<script lang="ts">
  import { capitalised } from '@riposte/engine';
  import { HARM_WORDS, inRange, KINDS, rangeOf, succeeds } from '@riposte/engine/systems/twin-dice';
  import type { Kind, Prospect, Twin } from '@riposte/engine/systems/twin-dice';
  import { Die } from '$lib';
  import Strip from '../character/Strip.svelte';

  let { prospect, faces }: { prospect: Prospect; faces?: Twin<number[]> } = $props();

  function verdictOn(kind: Kind, face: number): string {
    const hand = prospect[kind];
    const subject = hand.count > 1 ? `${face} is ` : '';
    if (!inRange(hand.row, face)) return `✕ ${capitalised(`${subject}out of range`)}`;
    if (succeeds(hand, face)) return `✓ ${capitalised(`${subject}in range`)}`;
    return `✕ In range, but ${face} is ${HARM_WORDS[kind].marked}`;
  }
</script>

<div class="tiles">
  {#each KINDS.filter((kind) => prospect[kind].count) as kind (kind)}
    {const { row, sides, scratched, count } = $derived(prospect[kind])}
    {const marked = $derived(faces?.[kind] ?? [])}
    <div class="stack tight">
      <div class="row">
        {#each { length: count }, index (index)}
          {const face = $derived(marked[index])}
          {const tone = $derived(
            face ? (succeeds(prospect[kind], face) ? 'success' : 'foe') : 'muted',
          )}
          <Die {sides} {face} {tone} size={count > 2 ? 2 : 2.6} />
        {/each}
        <div class="verdicts">
          <strong><bdi>{capitalised(row.name)}</bdi></strong>
          <span class="small muted">{rangeOf(row)}</span>
          {#each new Set(marked) as face (face)}
            <p class={['small', succeeds(prospect[kind], face) ? 'good' : 'bad']}>
              {verdictOn(kind, face)}
            </p>
          {/each}
        </div>
      </div>
      <Strip {sides} {scratched} rows={[row]} {marked} />
    </div>
  {/each}
</div>

<style>
  .tiles {
    --tile: 15rem;
    gap: 0.6rem 1.25rem;
    align-items: end;
  }
  .verdicts {
    flex: 1 1 9rem;
    line-height: 1.3;
  }
</style>
