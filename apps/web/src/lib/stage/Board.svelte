<!--
  The faces on stage, in their zones or else by side. `--face` sets their size; without it,
  `--board-face` does, and a crowd makes them smaller.
-->
<script lang="ts">
  import { idsOf, listed, namesOf } from '@riposte/engine';
  import { tick, untrack } from 'svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import { draggable } from './board/drag.ts';
  import { readyToGlide } from './board/glide.ts';
  import Hand from './board/Hand.svelte';
  import { areasOf, type Area, type Piece } from './board/layout.ts';
  import SheetDialog from './board/SheetDialog.svelte';
  import Token from './board/Token.svelte';

  /** More than this stand in two lines, and so keep a size that can be made out. */
  const MOST_ABREAST = 15;
  const table = useTable();
  const hint = $props.id();
  let board = $state<HTMLElement>();

  const areas = $derived(areasOf(table));
  const zones = $derived(table.campaign.scene?.zones ?? []);
  const countIn = (some: Area[]) => some.reduce((sum, { pieces }) => sum + (pieces.length || 1), 0);
  const count = $derived(countIn(areas));
  const longNames = $derived(
    areas.flatMap(({ pieces }) => pieces).filter(({ name }) => name.length > 7).length,
  );
  // Zones keep to their rows as people come and go, so that the board reads as a map.
  let width = $state(0);
  const rows = $derived.by(() => {
    const people = areas.flatMap(({ pieces }) => pieces).length;
    const narrow = people <= 4 ? 4 : people <= 6 || zones.length ? 2 : 1;
    const across = width > 520 ? 5 : narrow;
    const half = Math.ceil(areas.length / 2);
    return areas.length > across ? [areas.slice(0, half), areas.slice(half)] : [areas];
  });
  const standingIn = ({ pieces }: Area) => pieces.flatMap(({ members }) => members);
  const mayMove = ({ members }: Piece) =>
    zones.length > 1 && members.every(({ id }) => table.mayActFor(id));

  /** Those who have been picked up by a tap. They all stand in one zone. */
  let picked = $state<string[]>([]);
  const isPicked = ({ members }: Piece) => members.some(({ id }) => picked.includes(id));
  const source = $derived(areas.find(({ pieces }) => pieces.filter(mayMove).some(isPicked)));
  const held = $derived(
    source ? idsOf(standingIn(source)).filter((id) => picked.includes(id)) : [],
  );
  let hovered = $state<string>();
  let sheets = $state.raw<string[]>();

  /** A neutral has no sheet, but an entry in the journal. */
  function show(ids: string[]) {
    if (ids.some((id) => id in table.play.characters)) sheets = ids;
    else table.looking = ids[0];
    picked = [];
  }

  function tap(piece: Piece) {
    const ids = idsOf(piece.members);
    if (!mayMove(piece)) show(ids);
    else picked = isPicked(piece) ? held.filter((id) => !ids.includes(id)) : [...held, ...ids];
  }

  const goingWith = (piece: Piece) => (isPicked(piece) ? held : idsOf(piece.members));

  async function move(characters: string[], zone: string | undefined) {
    const there = areas.filter(({ id }) => id === zone).flatMap(standingIn);
    if (!zone || characters.every((id) => idsOf(there).includes(id))) return;
    const hadFocus = board?.querySelector(':focus-visible');
    picked = [];
    void table.attempt({ type: 'moveCharacters', characters, zone }).then((text) => {
      if (text) table.notice = { text };
    });
    await tick();
    if (hadFocus) board?.querySelector<HTMLElement>(`[data-members~="${characters[0]}"]`)?.focus();
  }

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
  function step(event: KeyboardEvent, piece: Piece, from: number) {
    const by = STEPS[event.key];
    if (!by || !mayMove(piece) || event.altKey || event.metaKey) return;
    event.preventDefault();
    void move(goingWith(piece), zones[from + by]);
  }

  // It asks for the piece only when it is dropped, so that play going on does not end the drag.
  const dragging = (piece: () => Piece) => (element: HTMLElement) =>
    draggable(element, {
      over: (zone) => (hovered = zone),
      drop: (zone) => void move(goingWith(piece()), zone),
    });

  const arrangement = $derived(
    JSON.stringify(areas.map(({ id, pieces }) => [id, pieces.map((one) => idsOf(one.members))])),
  );
  let announcement = $state('');
  let before: Area[] = [];
  $effect.pre(() => {
    void arrangement;
    untrack(() => {
      if (board) void tick().then(readyToGlide(board));
      announcement = zones.length ? areas.map(arrivalsIn).join('') : '';
      before = areas;
    });
  });

  function arrivalsIn(area: Area): string {
    const elsewhere = before.filter(({ id }) => id !== area.id && zones.includes(id));
    const ids = idsOf(elsewhere.flatMap(standingIn));
    const names = namesOf(standingIn(area).filter(({ id }) => ids.includes(id)));
    return names.length ? `${listed(names)} ${names[1] ? 'move' : 'moves'} to ${area.name}. ` : '';
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (picked = [])} />

<div
  bind:this={board}
  bind:clientWidth={width}
  class="board"
  style:--room="{width / (1.7 * Math.min(MOST_ABREAST, Math.max(1, ...rows.map(countIn))))}px"
  style:--shares={count / Math.max(1, longNames) / rows.length}
  style:--rows={rows.length}
  style:--crowding={count > 14 ? 0.68 : count > 8 ? 0.76 : count > 5 ? 0.88 : count > 3 ? 1 : 1.15}
  role="group"
  aria-label="On stage"
  hidden={!areas.length}
>
  {#if source}
    <Hand
      pieces={source.pieces.filter(isPicked)}
      bind:held={() => held, (ids) => (picked = ids)}
      onsheet={() => show(held)}
    />
  {/if}
  {#each rows as row, line (line)}<div class="areas">
      {#each row as area (area.id)}
        {const index = $derived(areas.indexOf(area))}
        <div
          class={['area', { hovered: hovered === area.id, isEmpty: !area.pieces.length }]}
          style:--letters={area.name.length}
          style:--grow={zones.length ? area.pieces.length + 1 : 0}
          style:flex-shrink={zones.length && area.pieces.length < 2 ? 20 : 1}
          data-zone={zones[index]}
        >
          {#if zones.length}<p class="eyebrow" dir="auto" title={area.name}>{area.name}</p>{/if}
          <ul aria-label={area.name}>
            {#each area.pieces as piece (piece.id)}
              {const movable = $derived(mayMove(piece))}
              <li>
                <Token
                  {piece}
                  class={{ movable }}
                  aria-pressed={movable ? isPicked(piece) : undefined}
                  aria-haspopup={movable ? undefined : 'dialog'}
                  aria-describedby={movable ? hint : undefined}
                  onclick={() => tap(piece)}
                  onkeydown={(event) => step(event, piece, index)}
                  {@attach movable && dragging(() => piece)}
                />
              </li>
            {/each}
          </ul>
          {#if source && source !== area}
            <button
              class="target"
              aria-label="Move to {area.name}"
              onclick={() => move(held, area.id)}
            >
              <span class="eyebrow">{area.name}</span>
            </button>
          {/if}
        </div>
      {/each}
    </div>{/each}
  <p id={hint} hidden>The arrow keys move them from zone to zone.</p>
  <p class="unseen" aria-live="polite">{announcement}</p>
</div>
{#if sheets}<SheetDialog ids={sheets} onclose={() => (sheets = undefined)} />{/if}

<style>
  .board {
    --wanted: calc(var(--board-face, 3rem) * var(--crowding) * (1.15 - 0.15 * var(--rows)));
    --sized: var(--face, clamp(2rem, var(--room), var(--wanted)));
    position: relative;
  }
  .areas {
    --face: var(--sized);
    /* Long names share whatever width the faces leave. */
    --left-over: calc(1.7 * var(--room) - max(3.4rem, 1.58 * var(--face)));
    --spare: clamp(0rem, var(--left-over) * var(--shares), 1.3 * var(--face));
    display: flex;
    gap: calc(var(--face) / 8);
    justify-content: center;
  }
  .areas + .areas {
    margin-top: calc(var(--face) / 8);
  }
  .area {
    position: relative;
    display: grid;
    flex-grow: var(--grow);
    align-content: start;
    min-width: max(var(--touch) + 0.75rem, var(--face) * 1.65);
    padding: calc(var(--face) / 20) calc(var(--face) / 14);
    border-radius: calc(var(--face) / 3.5);
  }
  /* Beside a crowd or an empty zone, a few would otherwise be squeezed into single file. */
  .area:has(li:nth-child(2)) {
    min-width: max(2 * var(--touch) + 0.75rem, var(--face) * 3.1);
  }
  [data-zone] {
    padding-top: 0;
    border: 1px solid color-mix(in srgb, var(--text) 28%, transparent);
    background: color-mix(in srgb, var(--veil) 42%, transparent);
  }
  .eyebrow {
    letter-spacing: 0;
    text-transform: none;
    text-align: center;
    overflow: hidden;
    font-size: max(0.68rem, var(--face) * 0.21);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p.eyebrow {
    justify-self: center;
    max-width: 100%;
    padding-inline: 0.45em;
    border-radius: 0 0 0.6em 0.6em;
    background: var(--veil);
  }
  /* On a phone an empty zone takes only what the others leave, and its name may wrap. */
  @container stage (width < 30rem) {
    .isEmpty {
      flex: calc(9 * var(--letters)) 1 0;
      padding-inline: 0;
      p.eyebrow {
        max-height: 3lh;
        padding-inline: 0.2em;
        white-space: normal;
        overflow-wrap: normal;
      }
      ul {
        min-height: 1.5rem;
      }
    }
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    min-height: max(var(--touch), var(--face));
  }
  li {
    display: flex;
  }
  .hovered {
    outline: 2px solid var(--decision-text);
  }
  .target,
  .target:enabled:hover {
    position: absolute;
    inset: -1px;
    align-items: start;
    padding: 0;
    border: 2px dashed var(--decision-text);
    border-radius: inherit;
    background: none;
  }
  .target span {
    flex: 1;
    padding: 0 0.2rem;
    border-radius: calc(var(--face) / 4) calc(var(--face) / 4) 0 0;
    background: var(--decision);
    color: var(--on-decision);
  }
</style>
