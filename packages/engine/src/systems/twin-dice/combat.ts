// Who fights, and the rounds (T6).
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { distinctIds, id, optionalLine } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { dropRolls } from '../../kernel/rolls.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { LIMITS } from '../../limits.ts';
import { endingOf } from '../../campaign/fight-ending.ts';
import { answer, command } from './fields.ts';
import { able } from './requests.ts';
import { isInCombat, standing, whoIs } from './standing.ts';
import type { Combat, TwinDiceTable } from './state.ts';

export const running = ({ play }: TwinDiceTable): Combat =>
  play.combat ?? refuse('The combat is over.', 'expired');

function startRound(table: TwinDiceTable, candidates: CharacterId[]): void {
  const fighters = standing(table.play, candidates).map((fighter) => fighter.id);
  table.announce({ type: 'roundStarted', round: running(table).round + 1, fighters });
}

export const combatCommands = {
  startCombat: command(
    'narrator',
    {
      title: optionalLine('The title', LIMITS.title).default(''),
      characters: distinctIds(LIMITS.characters).min(2, 'A combat takes at least two.'),
    },
    (table, { title, characters }) => {
      if (table.play.combat) refuse('A combat is already running.');
      if (table.play.downtime) refuse('End the downtime first.');
      table.announce({
        type: 'combatStarted',
        id: table.newId('f'),
        title: title || 'The fight',
        fighters: characters.map((character) => whoIs(able(table, character))),
      });
      startRound(table, characters);
    },
  ),

  setFighting: command(
    'narrator',
    { character: id, on: z.boolean() },
    (table, { character, on }) => {
      running(table);
      const who = whoIs(on ? able(table, character) : found(table.play.characters, character));
      if (on === isInCombat(table.play, character))
        refuse(`${who.name} is ${on ? 'already' : 'not'} in the fight.`, 'expired');
      table.announce({ type: on ? 'fighterJoined' : 'fighterLeft', who });
    },
  ),

  nextRound: answer('narrator', ['roundOver'], {}, (table) => {
    const { fighters, latecomers } = running(table);
    startRound(table, [...fighters, ...latecomers]);
  }),

  endCombat: command('narrator', {}, (table) => {
    const { title, round, fighters, latecomers } = running(table);
    const ending = endingOf(round, standing(table.play, [...fighters, ...latecomers]));
    table.announce({ type: 'combatEnded', title, ending });
    dropRolls(table, ({ purpose }) => purpose.kind === 'round');
  }),
};
