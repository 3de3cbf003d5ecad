// Who fights, and the rounds (M20).
import { z } from 'zod';
import { found } from '../../campaign/cast.ts';
import { endingOf } from '../../campaign/fight-ending.ts';
import { id } from '../../kernel/fields.ts';
import { refuse } from '../../kernel/refusal.ts';
import { answer, characters, command } from './fields.ts';
import { stillIn } from './matters.ts';
import { fighters, isDecided } from './standing.ts';
import type { MatrixTable } from './state.ts';
import { helpUp } from './threats.ts';
import { tell, useTurn } from './traces.ts';

const runningFight = ({ play }: MatrixTable) =>
  play.fight ?? refuse('There is no fight.', 'expired');

export const fightCommands = {
  startFight: command('narrator', { characters }, (table, { characters }) => {
    if (table.play.fight) refuse('A fight is running already.', 'expired');
    for (const id of characters) stillIn(table, id);
    const fight = { id: table.newId('f'), round: 1, fighters: characters, acted: [] };
    table.announce({ type: 'fightStarted', fight });
    if (isDecided(table.play)) refuse('A fight needs a foe, and someone to stand against them.');
  }),

  setFighting: command(
    'narrator',
    { character: id, fighting: z.boolean() },
    (table, { character, fighting }) => {
      const { name } = found(table.play.characters, character);
      const others = runningFight(table).fighters.filter((id) => id !== character);
      const changes = { fighters: fighting ? [...others, character] : others };
      table.announce({ type: 'fightChanged', changes });
      tell(table, { fact: 'fighting', name, joins: fighting });
    },
  ),

  passTurn: answer('anyone', ['turn'], {}, (table, _, { character, who }) => {
    useTurn(table, character);
    tell(table, { fact: 'passed', name: who });
  }),

  endRound: answer('narrator', ['foes'], {}, (table) => {
    table.announce({ type: 'roundStarted', round: runningFight(table).round + 1 });
  }),

  endFight: command('narrator', {}, (table) => {
    const standing = fighters(table.play).filter(({ out }) => !out);
    table.announce({ type: 'fightEnded', ending: endingOf(runningFight(table).round, standing) });
    helpUp(table, Object.values(table.play.characters));
  }),
};
