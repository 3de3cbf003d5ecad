import * as z from 'zod';
import { requireCharacter } from '#campaign';
import { characterIn, editSheet, ROLES } from '#cast';
import {
  checkFaces,
  id,
  known,
  LIMITS,
  mapped,
  refuse,
  roll,
  shuffled,
  wholeNumber,
  type CharacterId,
  type Thrown,
} from '#kernel';
import type { Character } from '../character/character.ts';
import { INITIATIVE_DIE } from '../checks/dice.ts';
import { command } from '../define-command.ts';
import type { Initiative } from '../events.ts';
import type { Contest, ContestsTable, Play } from '../state.ts';
import { contestInPlay } from './parties.ts';
import { inOrder, isPresent, isStanding, liveChain, rankOf, whoInContest } from './queries.ts';

export function beginRound(table: ContestsTable, contest: Contest): void {
  // Play can be wound back to a chain from the round after it, but no later.
  if (contest.chain && contest.chain.began.round < contest.round)
    table.announce({ type: 'chainExpired' });
  table.announce({ type: 'roundStarted', round: contest.round + 1 });
  table.announce({ type: 'diceAwaited' });
  const rolling = Object.keys(contest.fighters).filter(
    (id) =>
      isStanding(table.play, id) && !contest.keptOrder.some(({ character }) => character === id),
  );
  const throws = mapped(rolling, (character) => ({ character, dice: [INITIATIVE_DIE] }));
  roll(table, { kind: 'initiative', step: table.play.steps }, throws);
}

function placeFor(play: Play, { character, faces, entered }: Omit<Thrown, 'dice'>): Initiative {
  const face = known(faces[0]);
  const total = face + characterIn(play, character).attributes.agility;
  return entered ? { character, face, total, entered } : { character, face, total };
}

/** C9: ties go to the player character, the ally, and then the higher Agility. */
function byRank(play: Play, a: Initiative, b: Initiative): number {
  if (a.total !== b.total) return b.total - a.total;
  const [first, second] = [characterIn(play, a.character), characterIn(play, b.character)];
  const precedence = (sheet: Character) => ROLES.indexOf(whoInContest(play, sheet).role);
  return (
    precedence(first) - precedence(second) || second.attributes.agility - first.attributes.agility
  );
}

/** G8: the faces that are in, of an initiative roll that still waits for others. */
export function initiativeSoFar({ state, play }: ContestsTable): Initiative[] {
  const waiting = state.rolls.find(({ purpose }) => purpose.kind === 'initiative');
  return (waiting?.throws ?? []).flatMap((aThrow) => {
    if (!play.characters[aThrow.character] || !('faces' in aThrow)) return [];
    return placeFor(play, aThrow);
  });
}

export function initiativeRolled(
  table: ContestsTable,
  { keptOrder }: Contest,
  throws: Thrown[],
): void {
  const { play } = table;
  const isIn = ({ character }: Thrown | Initiative) => isStanding(play, character);
  const places = [
    ...keptOrder.filter(isIn),
    ...mapped(throws.filter(isIn), (one) => placeFor(play, one)),
  ];
  const compare = (a: Initiative, b: Initiative) => byRank(play, a, b);

  // An order kept from before a correction has had its lot.
  const needsLot =
    throws.length > 0 && places.some((a) => places.some((b) => a !== b && compare(a, b) === 0));
  const order = (needsLot ? shuffled(table, places) : places).toSorted(compare);
  const names = mapped(order, ({ character }) => characterIn(play, character).name);
  table.announce({ type: 'initiativeRolled', order, names });
}

/** G1: someone restored gets the action that their removal cost them. Returns whether anyone was back. */
export function regainPlace(table: ContestsTable, contest: Contest): boolean {
  for (const character in contest.away) {
    if (!isPresent(contest, character) || !contest.order.length) continue;
    const isOwed =
      known(contest.away[character]) <= contest.round && isStanding(table.play, character);
    const missedRoll = isOwed && !rankOf(contest, character);
    const order = missedRoll ? [...contest.order, { character, face: 0, total: 0 }] : contest.order;
    const ready = inOrder(
      order,
      (id) => (isOwed && id === character) || contest.ready.includes(id),
    );
    table.announce({ type: 'placeRegained', character, order, ready });
    return true;
  }
  return false;
}

function placeOf(table: ContestsTable, character: CharacterId) {
  const contest = contestInPlay(table);
  const { name } = requireCharacter(table, character);
  const place = contest.order[rankOf(contest, character) - 1];
  if (!place || !isStanding(table.play, character)) refuse(`${name} has no place in this round.`);
  return { contest, name, place, others: contest.order.filter((other) => other !== place) };
}

export const initiativeCommands = {
  /** Moves someone in this round's order, or gives or takes their action (G1). */
  setPlace: command(
    'narrator',
    { character: id, rank: wholeNumber('The rank', 1, LIMITS.characters), hasAction: z.boolean() },
    (table, { character, rank, hasAction }) => {
      const { contest, name, place, others } = placeOf(table, character);
      if (liveChain(contest)) refuse('Let the chain resolve first, or void it.');
      if (rank > contest.order.length) refuse(`This round has ${contest.order.length} ranks.`);
      if (hasAction && contest.fighters[character]?.bound === contest.round)
        editSheet(table, character, { bound: 0 });
      const order = others.toSpliced(rank - 1, 0, place);
      const ready = inOrder(order, (id) =>
        id === character ? hasAction : contest.ready.includes(id),
      );
      table.announce({ type: 'orderChanged', order, ready, name, rank, hasAction });
    },
  ),

  /** G8: a slip in entering this round's die. Whoever has acted has still acted. */
  correctInitiative: command(
    'narrator',
    { character: id, face: z.int() },
    (table, { character, face }) => {
      const { contest, name, place, others } = placeOf(table, character);
      if (!place.entered) refuse('Only faces that were entered from real dice can be corrected.');
      const [dice, faces] = [[INITIATIVE_DIE], [face]];
      checkFaces(dice, faces);
      if (face === place.face) refuse('That is the face already.', 'expired');
      table.announce({ type: 'facesCorrected', name, dice, was: [place.face], faces });

      const corrected = { ...place, face, total: place.total - place.face + face };
      const isAhead = (other: Initiative) =>
        other.character in contest.fighters && byRank(table.play, other, corrected) <= 0;
      const rank = others.findLastIndex(isAhead) + 2;
      const order = others.toSpliced(rank - 1, 0, corrected);
      const ready = inOrder(order, (id) => contest.ready.includes(id));
      table.announce({
        type: 'orderChanged',
        order,
        ready,
        name,
        rank,
        hasAction: ready.includes(character),
      });
    },
  ),
};
