// Who fights, and the rounds (M20).
import { castOf } from '#cast';
import { fightCommands, requireFight } from '#fight';
import { refuse } from '#kernel';
import { answer } from '../define-command.ts';
import { helpUp } from '../harm/threats.ts';
import { isDecided } from '../queries.ts';
import type { ActionMatrix } from '../state.ts';
import { report, requireAble } from '../tasks.ts';
import { useTurn } from './turns.ts';

export const roundCommands = {
  ...fightCommands<ActionMatrix>({
    between: 'foes',
    started(table) {
      for (const id in table.play.fight?.fighters) requireAble(table, id);
      if (isDecided(table.play)) refuse('A fight needs a foe, and someone to stand against them.');
    },
    ended: (table) => helpUp(table, castOf(table.play), null),
  }),

  passTurn: answer('anyone', ['turn'], {}, (table, _, { character, who }) => {
    useTurn(table, character);
    report(table, { fact: 'passed', name: who });
  }),

  endRound: answer('narrator', ['foes'], {}, (table) => {
    table.announce({ type: 'roundStarted', round: requireFight(table).round + 1 });
  }),
};
