<!-- One face on the board, or a stack of like ones. The bars of a stack have a part for each. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { known } from '@riposte/engine';
  import Face from '$lib/faces/Face.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { joined } from '$lib/ui/text.ts';
  import { emblemOf, type Piece } from './layout.ts';

  let { piece, ...button }: HTMLButtonAttributes & { piece: Piece } = $props();
  const table = useTable();

  const { members } = $derived(piece);
  const first = $derived(known(members[0]));
  const isNeutral = $derived(first.isFoe === undefined);
  const isActing = $derived(members.some(({ turn }) => turn === 'acting'));
  const hasActed = $derived(
    !first.isOut && !first.gone && members.every(({ turn }) => turn === 'acted'),
  );
  const emblem = $derived(emblemOf(table, first.party));
  // A long name is cut short, but not the number that tells it from its like.
  const [, stem, number] = $derived(/^(.+?)( ×?\d+)?$/su.exec(piece.name) ?? []);
  const party = $derived(
    table.screens.staging?.partiesOf?.(table.view).find(({ id }) => id === first.party),
  );
  const label = $derived(
    joined(
      [
        `On stage: ${piece.name}`,
        party?.name ??
          (first.role !== 'hazard' && (first.isFoe ? 'foe' : isNeutral ? 'neutral' : 'friend')),
        isActing ? 'acting' : hasActed && 'has acted',
        members.length === 1 || first.isOut || first.gone ? first.note : '',
        ...first.bars.map(
          ({ label }, row) => `${members.map(({ bars }) => bars[row]?.value).join(', ')} ${label}`,
        ),
      ],
      ', ',
    ),
  );
</script>

<button
  {...button}
  class={[
    button.class,
    { isActing, hasActed, isOut: first.isOut, isGone: first.gone, isStack: members.length > 1 },
  ]}
  aria-label={label}
  title={label.slice('On stage: '.length)}
  data-members={members.map(({ id }) => id).join(' ')}
>
  <span class={['portrait', { isFoe: first.isFoe, isNeutral }]}>
    <Face who={isNeutral ? { ...first, role: undefined } : first} foe={first.isFoe} />
    <!-- A blow to any of a stack lands on it. -->
    {#each members.slice(1) as { id } (id)}<span class="behind" data-face={id}></span>{/each}
    {#if emblem}<i class="party">{emblem}</i>{/if}
    {#if first.isOut}<i class="mark">✕</i>{:else if hasActed}<i class="mark">✓</i>{/if}
  </span>
  <span class="plate">
    <span class={['name', { isLong: piece.name.length > 12 }]}>
      <bdi class="clipped">{stem}</bdi>{number ?? ''}
    </span>
    {#if first.gone ?? (first.isPiloted && !first.isOut)}<em>{first.gone ?? 'autopilot'}</em>{/if}
    {#each first.isOut || first.gone ? [] : first.bars as { label, tone = 'success' }, row (label)}
      <span class="bar" style:gap={members.length > 6 ? 0 : undefined} style:color="var(--{tone})">
        {#each members as { id, bars } (id)}
          {const { value, of } = $derived(bars[row] ?? { value: 0, of: 1 })}
          <span><span style:transform="scaleX({Math.min(1, value / (of || 1))})"></span></span>
        {/each}
      </span>
    {/each}
  </span>
</button>

<style>
  button,
  button:enabled:hover {
    --least: max(var(--touch), var(--face) * 1.42);
    flex-direction: column;
    gap: 0;
    justify-content: start;
    min-width: var(--least);
    max-width: calc(var(--least) + var(--spare));
    padding: 0.2rem max(1px, var(--face) / 28) 0.1rem;
    background: none;
    font-size: max(0.66rem, var(--face) * 0.22);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  button.isStack,
  button.isStack:enabled:hover {
    --least: max(4.1rem, var(--face) * 1.6);
  }
  .portrait {
    --shape: 50%;
    position: relative;
    isolation: isolate;
    border-radius: var(--shape);
  }
  .isFoe {
    --shape: 24%;
  }
  .isNeutral {
    --shape: 50% 50% 20% 20%;
  }
  .behind {
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: var(--shape);
  }
  .behind:nth-child(-n + 3) {
    border: 1.5px solid var(--muted);
    background: var(--control);
    transform: translateX(13%) rotate(7deg) scale(0.94);
  }
  .behind:nth-child(3) {
    transform: translateX(-13%) rotate(-7deg) scale(0.94);
  }
  .isActing .portrait {
    outline: max(2.5px, var(--face) / 18) solid var(--decision-text);
    outline-offset: 1px;
    box-shadow: 0 0 calc(var(--face) / 2.5) var(--decision);
  }
  .hasActed :global(.face) {
    filter: saturate(0.45) brightness(0.7);
  }
  .isOut :global(.face) {
    filter: grayscale(1) brightness(0.6);
    transform: rotate(-14deg) scale(0.88);
  }
  .isGone .portrait {
    opacity: 0.45;
  }
  em {
    color: var(--decision-text);
    line-height: 1;
    padding-bottom: 0.15em;
  }
  .isOut .name {
    text-decoration: line-through;
  }
  i {
    position: absolute;
    right: -12%;
    bottom: -4%;
    width: 1.45em;
    border-radius: 50%;
    background: var(--text);
    color: var(--page);
    font: 700 0.9em/1.45 var(--sans);
  }
  .party {
    inset: -6% auto auto -12%;
  }
  /* The zone is mostly clear, so the name and the bars bring their own shade. */
  .plate {
    position: relative;
    display: grid;
    gap: calc(var(--face) / 26);
    justify-items: center;
    max-width: 100%;
    margin-top: 0.15em;
    padding: 0.05em 0.25em;
    border-radius: 0.5em;
    background: var(--veil);
  }
  .plate:has(.bar) {
    padding-bottom: 0.3em;
  }
  .name {
    display: flex;
    max-width: 100%;
    white-space: pre;
  }
  .isLong {
    font-size: max(0.66rem, 0.84em);
    line-height: 1lh;
  }
  .bar {
    display: flex;
    gap: 2px;
    width: calc(var(--face) * 0.9);
    height: max(3px, var(--face) / 15);
  }
  .bar > span {
    flex: 1;
    overflow: hidden;
    border-radius: 1rem;
    background: color-mix(in srgb, var(--text) 22%, transparent);
  }
  .bar > span > span {
    display: block;
    height: 100%;
    background: currentColor;
    transform-origin: left;
    transition: transform 400ms;
    forced-color-adjust: none;
  }
  button:global(.movable) {
    cursor: grab;
    touch-action: pan-y pinch-zoom;
  }
  button[aria-pressed='true'],
  button[aria-pressed='true']:enabled:hover,
  button:global([data-dragged]):enabled {
    z-index: 3;
    background: var(--control);
    outline: 2px dashed var(--text);
  }
</style>
