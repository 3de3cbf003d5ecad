import { distinctIds, id, LIMITS, ownWords, refuse } from '#kernel';
import { answer } from '../define-command.ts';
import { move } from '../fields.ts';
import { contestInPlay } from '../fight/parties.ts';
import { topLink } from './asking.ts';
import { cueOthers, dropDueCue } from '../cues/cues.ts';
import { announceLink, linkOf } from './actions.ts';

export const actionCommands = {
  /** C10, C11: an action on one's turn, or one that contests the newest link. Those in `also` do the same on their own turns. */
  act: answer(
    'anyone',
    ['turn', 'claim'],
    {
      move,
      target: id.optional(),
      words: ownWords,
      also: distinctIds(LIMITS.characters).optional(),
    },
    (table, intent, { kind, character }) => {
      const contest = contestInPlay(table);
      const contested = kind === 'claim' ? topLink(contest) : undefined;
      const link = linkOf(table, contest, character, intent, contested);
      dropDueCue(table);
      if (intent.also?.length) {
        if (contested) refuse('Only one character can interrupt at a time.');
        cueOthers(table, contest, character, intent.also, intent);
      }
      announceLink(table, link, contested);
    },
  ),

  passTurn: answer('anyone', ['turn'], {}, (table, _, { character, who }) => {
    table.announce({ type: 'turnPassed', character, name: who });
  }),

  backOut: answer('anyone', ['claim'], {}, (table, _, { character, who }) => {
    table.announce({ type: 'claimDropped', character, name: who, by: 'choice' });
  }),
};
