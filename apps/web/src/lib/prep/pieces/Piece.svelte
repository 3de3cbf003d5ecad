<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Flag from '@lucide/svelte/icons/flag';
  import Gem from '@lucide/svelte/icons/gem';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Image from '@lucide/svelte/icons/image';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { capitalised, folded } from '@riposte/engine';
  import { handoutShown, rangeInWords, rowAt, titleOf, withoutLinks } from '@riposte/engine/prep';
  import type { Piece, PreparedScene } from '@riposte/engine/prep';
  import { factsOf, nameWithCount, sumOf } from '$lib/belongings/things.ts';
  import Face from '$lib/faces/Face.svelte';
  import Confirm from '$lib/forms/Confirm.svelte';
  import LongText from '$lib/forms/LongText.svelte';
  import Picture from '$lib/stage/Picture.svelte';
  import { useTable } from '$lib/table/live-table.svelte.ts';
  import Opener from '$lib/ui/Opener.svelte';
  import { joined } from '$lib/ui/text.ts';
  import Private from '../scenes/Private.svelte';
  import Arranging from './Arranging.svelte';
  import GiveDialog from './GiveDialog.svelte';
  import LootDialog from './LootDialog.svelte';
  import { faceFor, isInScene, nameOf, standingOf } from './people.ts';
  import PieceDialog from './PieceDialog.svelte';
  import Row from './Row.svelte';

  let { scene, piece, among }: { scene: PreparedScene; piece: Piece; among: Piece[] } = $props();
  const table = useTable();
  const ICONS = {
    faction: Flag,
    handout: ScrollText,
    item: Gem,
    picture: Image,
    clock: Hourglass,
    table: Dices,
  };

  let isGiving = $state(false);
  const at = $derived({ scene: scene.id, piece: piece.id });
  const sending =
    (type: 'meetPiece' | 'spotlightPiece' | 'givePiece' | 'startPiece' | 'rollPiece') => () =>
      table.send({ type, ...at });
  const bringIn = (side?: 'foe' | 'ally') =>
    table.send({ type: 'bringInPeople', scene: scene.id, pieces: [piece.id], side });
  const isMet = $derived(
    table.campaign.met.some(
      ({ kind, name }) =>
        kind !== 'place' &&
        (kind === 'faction') === (piece.kind === 'faction') &&
        folded(name) === folded(titleOf(piece)),
    ),
  );
  const isStandingBy = $derived(
    table.campaign.neutrals.some(({ name }) => folded(name) === folded(titleOf(piece))),
  );
  const rolled = $derived(
    piece.kind === 'table' && piece.rolled !== undefined ? rowAt(piece, piece.rolled) : undefined,
  );

  const row = $derived.by(() => {
    if (piece.kind === 'character') {
      const isIn = isInScene(table, piece);
      const { spotlight } = table.campaign;
      const isLit = spotlight?.kind === 'person' && spotlight.name === piece.name;
      const detail = joined([standingOf(piece, table.systemId), isIn ? 'in play' : isMet && 'met']);
      const common = { title: nameOf(piece), detail };
      // Foes come in together, from the row above.
      return piece.side === 'neutral' || (piece.side === 'foe' && piece.count === 1)
        ? {
            ...common,
            action: isLit ? 'On show' : 'Spotlight',
            isDone: isLit,
            onact: sending('spotlightPiece'),
          }
        : {
            ...common,
            action: isIn && piece.count > 1 ? 'Add more' : 'Bring in',
            isDone: isIn && piece.count === 1,
            onact: () => bringIn(),
          };
    }
    const title = titleOf(piece);
    if (piece.kind === 'faction') {
      const detail = joined(['Faction', piece.standing, piece.hidden && !isMet && 'hidden'], ', ');
      const action = isMet ? 'Known' : 'Make known';
      return { title, detail, action, isDone: isMet, onact: sending('meetPiece') };
    }
    if (piece.kind === 'clock') {
      const clock = table.campaign.progress.find((one) => one.title === title);
      const detail = clock
        ? `Clock, ${clock.filled} of ${clock.segments}`
        : `Clock of ${piece.segments}`;
      return {
        title,
        detail,
        action: clock ? 'Running' : 'Start',
        isDone: Boolean(clock),
        onact: sending('startPiece'),
      };
    }
    if (piece.kind === 'table') {
      const detail = rolled
        ? `Rolled ${piece.rolled}: ${withoutLinks(rolled.text)}`
        : `Table, ${piece.die}`;
      return { title, detail, action: 'Roll', onact: sending('rollPiece') };
    }
    if (piece.kind === 'item') {
      const { count, money, given } = piece;
      return {
        title: nameWithCount({ name: title, count }),
        detail: joined(['Item', money && sumOf(table, money), ...factsOf(table, piece)]),
        action: given ? 'Given' : 'Give',
        isDone: given,
        onact: () => (isGiving = true),
      };
    }
    const action = piece.given ? 'Given' : 'Give';
    return {
      title,
      detail: capitalised(piece.kind),
      action,
      isDone: piece.given,
      onact: sending('givePiece'),
    };
  });
</script>

<Row id={piece.id} {...row}>
  {#snippet icon()}
    {#if piece.kind === 'character'}<Face who={faceFor(piece)} />
    {:else}{const Icon = $derived(ICONS[piece.kind])}<Icon size={26} strokeWidth={1.6} />{/if}
  {/snippet}

  {#if piece.kind === 'character' || piece.kind === 'faction'}
    {#if piece.about}<p class="told" dir="auto">{withoutLinks(piece.about)}</p>{/if}
  {:else if piece.kind === 'table'}
    <ul>
      {#each piece.rows as one, index (index)}
        <li class={{ accent: one === rolled }}>
          <span class="small">{rangeInWords(one)}</span>
          <span class="told" dir="auto">{withoutLinks(one.text)}</span>
        </li>
      {/each}
    </ul>
  {:else if piece.kind !== 'clock'}
    {const { text, picture } = $derived(handoutShown(piece))}
    {#if picture}<Picture {picture} alt={row.title} />{/if}
    {#if text}<LongText {text} />{/if}
  {/if}
  {#if 'secret' in piece && piece.secret}<Private label="Secret" text={piece.secret} {scene} />{/if}

  {#if piece.kind === 'character'}
    {#if piece.faction}<p class="small">Belongs to <bdi>{piece.faction}</bdi></p>{/if}
    {#if piece.secretFaction}<p class="small">
        Belongs in secret to <bdi>{piece.secretFaction}</bdi>
      </p>{/if}
    {#if piece.count === 1 && piece.side !== 'obstacle' && !isInScene(table, piece) && !isStandingBy}
      <button class="small" onclick={sending('meetPiece')}>Bring into the scene, on no side</button>
    {/if}
    <div class="split">
      {#if piece.side === 'neutral'}
        <button class="small" onclick={() => bringIn('foe')}>Bring in as a foe</button>
        <button class="small" onclick={() => bringIn('ally')}>Bring in as an ally</button>
      {:else if piece.side === 'foe' && piece.count === 1}
        <button class="small" disabled={isInScene(table, piece)} onclick={() => bringIn()}>
          Bring in alone
        </button>
      {:else}
        <button class="small" onclick={sending('spotlightPiece')}>Spotlight</button>
      {/if}
    </div>
  {:else if piece.kind === 'table'}
    {#if rolled?.text}
      {const text = $derived(withoutLinks(rolled.text))}
      <button class="small" onclick={() => table.send({ type: 'say', text })}>
        Tell the table what came up
      </button>
    {/if}
  {:else if piece.kind === 'item'}
    <div class="split">
      {#if piece.given}<button class="small" onclick={row.onact}>Give it again</button>{/if}
      <Opener class="small" opens={GiveDialog} props={{ ...at, title: row.title }}>
        Show as a handout…
      </Opener>
    </div>
  {:else if piece.kind !== 'clock' && piece.kind !== 'faction'}
    <Opener class="small" opens={GiveDialog} props={{ ...at, title: row.title }}>Give to…</Opener>
  {/if}

  <Arranging
    what={row.title}
    item={piece}
    {among}
    onmove={(before) => table.send({ type: 'movePiece', ...at, before })}
  >
    <Opener class="quiet small" opens={PieceDialog} props={{ scene: scene.id, piece }}>
      Change
    </Opener>
    <Confirm
      class="quiet small"
      label="Remove"
      question="Remove this from the scene?"
      onconfirm={() => table.send({ type: 'removePiece', ...at })}
    >
      Whatever is on the table already stays there.
    </Confirm>
  </Arranging>
</Row>
{#if isGiving}<LootDialog {...at} title={row.title} onclose={() => (isGiving = false)} />{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 3.25rem 1fr;
    align-items: baseline;
  }
  li.accent .told {
    font-weight: 600;
  }
</style>
