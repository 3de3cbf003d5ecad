// Who is on the board, and in which of its areas.
import {
  groupsOf,
  hasWords,
  isFighting,
  isFriend,
  isInScene,
  isOnAutopilot,
  neutralsIn,
  wordsIn,
  type CastMember,
  type Neutral,
} from '@riposte/engine';
import { summaryOf } from '$lib/cast/characters.ts';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';
import type { Figure } from '../staging.ts';

export interface Standing extends CastMember, Figure {
  /** Left out for a neutral. */
  isFoe?: boolean;
  isOut: boolean;
  /** Their state in words, such as "down". */
  note?: string;
  /** The autopilot stands in for their player. */
  isPiloted?: boolean;
}

/** One person, or several alike. */
export interface Piece {
  id: string;
  name: string;
  members: Standing[];
}

export interface Area {
  id: string;
  name: string;
  pieces: Piece[];
}

/** A fight has the board to itself, but for onlookers who were put in a zone. */
const isOnBoard = (table: LiveTable, one: CastMember) =>
  table.play.fight
    ? isFighting(table.play, one.id) ||
      Boolean(table.campaign.positions[one.id]) ||
      Boolean(table.screens.staging?.figureOf?.(one, table.view).isInFight)
    : isInScene(table, one);

function standingOf(table: LiveTable, one: CastMember): Standing {
  const { isFoe = !isFriend(one), harm, status } = summaryOf(table, one);
  const figure = table.screens.staging?.figureOf?.(one, table.view) ?? { bars: [] };
  // Outside a fight the board is a picture of who is there, and shows only who is hurt.
  const bars = figure.bars.filter(({ value, of }) => table.play.fight ?? value < of);
  const isPiloted = one.id in table.campaign.players && isOnAutopilot(table.view, one.id);
  return {
    ...one,
    ...figure,
    bars,
    isFoe,
    isOut: figure.isOut ?? table.isOut(one),
    note: harm ?? status ?? (isPiloted ? 'autopilot' : undefined),
    isPiloted,
  };
}

/** With the role of a player, a neutral is never put in a stack. */
const bystander = (one: Neutral): Standing => ({ ...one, role: 'player', bars: [], isOut: false });

/** A move shows at once, and goes back if it is refused. */
function positionOf({ unanswered, campaign }: LiveTable, id: string) {
  const moves = unanswered as { type: string; characters?: string[]; zone?: string }[];
  const sent = moves.findLast((move) => move.zone && move.characters?.includes(id));
  return sent?.zone ?? campaign.positions[id];
}

const piecesOf = (standing: Standing[]): Piece[] =>
  groupsOf(standing, ({ party, isOut, gone }) => [party, isOut, gone]);

export function areasOf(table: LiveTable): Area[] {
  const everyone = table.cast
    .filter((one) => isOnBoard(table, one))
    .map((one) => standingOf(table, one))
    .sort((a, b) => Number(a.isFoe) - Number(b.isFoe));
  const ours = everyone.find(({ role, party }) => role === 'player' && party)?.party;
  for (const one of neutralsIn(table.view))
    if (!table.play.fight || table.campaign.positions[one.id]) everyone.push(bystander(one));
  const area = (id: string, name: string, holds: (one: Standing) => boolean) => ({
    id,
    name,
    pieces: piecesOf(everyone.filter(holds)),
  });

  const zones = table.campaign.scene?.zones ?? [];
  // Until they are moved, the players' party faces everyone else from the other end, past any obstacles.
  function usualZone({ role, name, isFoe, party = ours }: Standing) {
    if (role === 'hazard')
      return zones.find((zone) => hasWords(zone, wordsIn(name))) ?? zones[1] ?? zones[0];
    return zones.at(isFoe !== false || (ours && party !== ours) ? -1 : 0);
  }
  const zoneOf = (one: Standing) =>
    zones.find((zone) => zone === positionOf(table, one.id)) ?? usualZone(one);
  if (zones.length) return zones.map((zone) => area(zone, zone, (one) => zoneOf(one) === zone));

  const parties = table.screens.staging?.partiesOf?.(table.view) ?? [];
  const sides = [
    ...parties.map(({ id, name }) => area(id, name, ({ party }) => party === id)),
    area('friends', 'The party', ({ party, isFoe }) => !party && isFoe === false),
    area('neutrals', 'Also here', ({ isFoe }) => isFoe === undefined),
    area('others', 'Others', ({ party, isFoe }) => !party && isFoe === true),
  ];
  return sides.filter(({ pieces }) => pieces.length);
}

const EMBLEMS = '▲■●◆★✚';

/** Round friends and square foes tell two parties apart, but not three, nor two that both have players. */
export function emblemOf(table: LiveTable, party: string | undefined): string | undefined {
  const { staging } = table.screens;
  const parties = staging?.partiesOf?.(table.view) ?? [];
  const players = table.cast.filter(({ role }) => role === 'player');
  const held = new Set(players.flatMap((one) => staging?.figureOf?.(one, table.view).party ?? []));
  const index = parties.findIndex(({ id }) => id === party);
  if (index < 0 || (parties.length < 3 && held.size < 2)) return undefined;
  return EMBLEMS[index] ?? String(index + 1);
}
