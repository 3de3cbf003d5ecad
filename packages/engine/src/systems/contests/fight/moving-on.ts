// The narrator can always move things on (C20).
import { undecided } from '../chain/asking.ts';
import { seal } from '../chain/bids.ts';
import { keptSide } from '../chain/simple-contest.ts';
import { passFor } from '../chain/window.ts';
import { answer } from '../define-command.ts';
import { contestInPlay } from './parties.ts';

export const movingOnCommands = {
  moveOn: answer(
    'narrator',
    ['turn', 'claim', 'window', 'support', 'bid'],
    {},
    (table, _, prompt) => {
      const contest = contestInPlay(table);
      switch (prompt.kind) {
        case 'turn':
          return table.announce({
            type: 'turnPassed',
            character: prompt.character,
            name: prompt.who,
            skipped: true,
          });
        case 'claim':
          return table.announce({
            type: 'claimDropped',
            character: prompt.character,
            name: prompt.who,
            by: 'narrator',
          });
        case 'window': {
          const passing = undecided(table.state, contest).filter(
            (id) => id in table.campaign.players || prompt.characters.includes(id),
          );
          return passFor(table, passing, 'narrator');
        }
        case 'support':
          return table.announce({
            type: 'supportUsed',
            role: prompt.role,
            side: keptSide(contest, prompt.role),
            byNarrator: true,
          });
        case 'bid':
          return seal(table, prompt.role, 0, prompt.who);
      }
    },
  ),
};
