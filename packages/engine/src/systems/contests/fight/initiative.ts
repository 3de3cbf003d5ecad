import { z } from 'zod';
import { requireCharacter } from '#campaign';
import { characterIn, ROLES } from '#cast';
import { id, known, LIMITS, refuse, roll, shuffled, wholeNumber, type Thrown } from '#kernel';
import { command } from '../define-command.ts';
import type { Initiative } from '../events.ts';
import type { Contest, ContestsTable } from '../state.ts';
import { contestInPlay } from './parties.ts';
import { isStanding, liveChain, rankOf, whoInContest } from './queries.ts';

const INITIATIVE_DIE = 6;

export function beginRound(table: ContestsTable, contest: Contest): void {
  // Play can be wound back to a chain from the round after it, but no later.
  if (contest.chain && contest.chain.began.round < contest.round)
    table.announce({ type: 'chainExpired' });
  table.announce({ type: 'roundStarted', round: contest.round + 1 });
  table.announce({ type: 'diceAwaited' });
  const throws = Object.keys(contest.fighters)
    .filter(
      (id) =>
        isStanding(table.play, id) && !contest.keptOrder.some(({ character }) => character === id),
    )
    .map((character) => ({ character, dice: [INITIATIVE_DIE] }));
  roll(table, { kind: 'initiative', step: table.play.steps }, throws);
}

/** G8: the faces that are in, of an initiative roll that still waits for others. */
export function initiativeSoFar({ state, play }: ContestsTable): Initiative[] {
  const waiting = state.rolls.find(({ purpose }) => purpose.kind === 'initiative');
  return (waiting?.throws ?? []).flatMap((aThrow) => {
    const sheet = play.characters[aThrow.character];
    if (!sheet || !('faces' in aThrow)) return [];
    const face = known(aThrow.faces[0]);
    return { character: sheet.id, face, total: face + sheet.attributes.agility };
  });
}

/** C9: d6 + Agility. Ties go to the player character, the ally, the higher Agility, and then by lot. */
export function initiativeRolled(
  table: ContestsTable,
  { keptOrder }: Contest,
  throws: Thrown[],
): void {
  const rolled = [
    ...keptOrder,
    ...throws.map(({ character, faces }) => ({ character, face: known(faces[0]) })),
  ];
  const places = rolled
    .filter(({ character }) => isStanding(table.play, character))
    .map(({ character, face }) => {
      const sheet = characterIn(table.play, character);
      const { agility } = sheet.attributes;
      const precedence = ROLES.indexOf(whoInContest(table.play, sheet).role);
      return { character, face, total: face + agility, precedence, agility, name: sheet.name };
    });
  type Place = (typeof places)[number];
  const compare = (a: Place, b: Place) =>
    b.total - a.total || a.precedence - b.precedence || b.agility - a.agility;

  // An order kept from before a correction has had its lot.
  const needsLot =
    throws.length > 0 && places.some((a) => places.some((b) => a !== b && compare(a, b) === 0));
  const ranked = (needsLot ? shuffled(table, places) : places).toSorted(compare);
  const order = ranked.map(({ character, face, total }): Initiative => ({
    character,
    face,
    total,
  }));
  table.announce({ type: 'initiativeRolled', order, names: ranked.map(({ name }) => name) });
}

export const initiativeCommands = {
  /** Moves someone in this round's order, or gives or takes their action (G1). */
  setPlace: command(
    'narrator',
    { character: id, rank: wholeNumber('The rank', 1, LIMITS.characters), hasAction: z.boolean() },
    (table, { character, rank, hasAction }) => {
      const contest = contestInPlay(table);
      const { name } = requireCharacter(table, character);
      if (liveChain(contest)) refuse('Let the chain resolve first, or void it.');
      const place = contest.order[rankOf(contest, character) - 1];
      if (!place || !isStanding(table.play, character))
        refuse(`${name} has no place in this round.`);
      if (rank > contest.order.length) refuse(`This round has ${contest.order.length} ranks.`);

      const order = contest.order.filter((other) => other !== place).toSpliced(rank - 1, 0, place);
      const ready = order
        .map((place) => place.character)
        .filter((id) => (id === character ? hasAction : contest.ready.includes(id)));
      table.announce({ type: 'orderChanged', order, ready, name, rank, hasAction });
    },
  ),
};
