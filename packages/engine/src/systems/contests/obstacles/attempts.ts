// Trying to get past an obstacle (C27, C28).
import { requireCharacter, requireOwnCharacter } from '#campaign';
import { callForRoll, capitalised, id, refuse, roll, say, type CharacterId } from '#kernel';
import { affect } from '#ledger';
import type { Deed } from '../chain/deeds.ts';
import { isDown, type Attribute, type Character, type Obstacle } from '../character/character.ts';
import { CHECK_DICE, CONTEST_DIE } from '../checks/dice.ts';
import { command } from '../define-command.ts';
import { attribute } from '../fields.ts';
import { isPresent, runningContest } from '../fight/queries.ts';
import type { Contest, ContestsTable, Trial } from '../state.ts';

export function requireObstacle(table: ContestsTable, id: CharacterId) {
  const one = requireCharacter(table, id);
  return one.obstacle
    ? (one as Character & { obstacle: Obstacle })
    : refuse(`${one.name} is not an obstacle.`);
}

function inTheWay(table: ContestsTable, id: CharacterId, way: Attribute) {
  const one = requireObstacle(table, id);
  if (one.obstacle.overcome) refuse(`${one.name} has been overcome already.`, 'expired');
  if (!one.obstacle.ways.includes(way))
    refuse(`${say(table.setup, capitalised(way))} is no way past ${one.name}.`);
  return one;
}

/** In a contest it is an action, which must get through any interruption before the obstacle resists. */
export function attemptIn(
  table: ContestsTable,
  { obstacles }: Contest,
  id: CharacterId | undefined,
  attribute: Attribute,
): [Deed, Character] {
  const one = inTheWay(table, id ?? refuse('Choose an obstacle.'), attribute);
  if (!obstacles.includes(one.id)) refuse(`${one.name} is not in the contest.`);
  const check = { difficulty: one.obstacle.difficulty };
  return [{ aim: 'foe', attribute, die: CONTEST_DIE, effect: 'overcome', check }, one];
}

/** What a check that was made against an obstacle does to it. */
export function followAttempt(table: ContestsTable, result: Trial): void {
  if (result.kind !== 'check' || !result.obstacle) return;
  const { id, obstacle: character, who, success } = result;
  affect(
    table,
    id,
    success
      ? { character, field: 'obstacle.overcome', to: true }
      : { character, field: 'obstacle.tried', adds: who.id },
  );
}

export const attemptCommands = {
  /** The narrator can always allow one more try, by making it for the character. */
  attemptObstacle: command(
    'anyone',
    { character: id, obstacle: id, attribute },
    (table, { character, obstacle, attribute }) => {
      const actor = requireOwnCharacter(table, character);
      const {
        name,
        obstacle: { difficulty, tried },
      } = inTheWay(table, obstacle, attribute);
      if (actor.obstacle) refuse(`${actor.name} is an obstacle, and attempts nothing.`);
      if (isDown(actor)) refuse(`${actor.name} is down.`);
      const contest = runningContest(table.play);
      if (contest && (isPresent(contest, character) || contest.obstacles.includes(obstacle)))
        refuse('In a contest, an obstacle is attempted on your turn.');
      if (tried.includes(character) && !table.byNarrator)
        refuse(`${actor.name} has tried already. The narrator can allow another try.`);
      const isRolling = table.state.rolls.some(
        ({ purpose, throws }) =>
          purpose.kind === 'check' &&
          purpose.obstacle === obstacle &&
          throws[0]?.character === character,
      );
      if (isRolling) refuse(`${actor.name} is trying already.`, 'expired');
      (table.campaign.realDice || table.byNarrator ? callForRoll : roll)(
        table,
        { kind: 'check', attribute, difficulty, about: name, obstacle },
        [{ character, dice: [CHECK_DICE[difficulty]] }],
      );
    },
  ),
};
