import { z } from 'zod';
import { requireCharacter } from '#campaign';
import { characterIn } from '#cast';
import { id, ownWords, refuse, shape, type CharacterId } from '#kernel';
import { isDown, type Character } from '../character/character.ts';
import { answer } from '../define-command.ts';
import type { Link } from '../events.ts';
import { actionId, attribute } from '../fields.ts';
import { contestInPlay } from '../fight/parties.ts';
import { isPresent, partyOf, whoInContest } from '../fight/queries.ts';
import type { Contest, ContestsTable } from '../state.ts';
import { topLink } from './asking.ts';
import { deedOf, type Deed, type Move } from './deeds.ts';

const move = z.discriminatedUnion('kind', [
  shape({ kind: z.literal('attack'), weapon: id }),
  shape({ kind: z.literal('preset'), preset: actionId }),
  shape({ kind: z.literal('own'), attribute }),
]) satisfies z.ZodType<Move>;

export function targetInContest(
  table: ContestsTable,
  contest: Contest,
  id: CharacterId,
): Character {
  const target = requireCharacter(table, id);
  return isPresent(contest, id) ? target : refuse(`${target.name} is not in the contest just now.`);
}

function targetOf(
  table: ContestsTable,
  contest: Contest,
  actor: Character,
  aim: Deed['aim'],
  id?: CharacterId,
): Character | null {
  const needsOne = aim === 'foe' || aim === 'friend';
  if (aim === 'self' || !id) return needsOne ? refuse('Choose a target.') : null;
  const target = targetInContest(table, contest, id);
  if (needsOne && target.id === actor.id) refuse(`${actor.name} needs someone else as the target.`);
  if (needsOne && isDown(target)) refuse(`${target.name} is already down.`);
  return target;
}

/** C8, C21: an action on someone of another party is hostile, unless it supports them. */
export const isHostileTo = (
  contest: Contest,
  actor: CharacterId,
  target: CharacterId,
  effect: Link['effect'],
) => effect !== 'support' && partyOf(contest, target) !== partyOf(contest, actor);

export const actionCommands = {
  /** C10, C11: an action on one's turn, or one that contests the newest link. */
  act: answer(
    'anyone',
    ['turn', 'claim'],
    { move, target: id.optional(), words: ownWords },
    (table, fields, prompt) => {
      const contest = contestInPlay(table);
      const actor = characterIn(table.play, prompt.character);
      const contested = prompt.kind === 'claim' ? topLink(contest).actor : null;
      const { aim, ...deed } = deedOf(table.setup.weapons, actor, fields.move);
      if (contested && deed.effect === 'withdraw') refuse('Withdrawing takes a turn of your own.');

      const target = targetOf(table, contest, actor, aim, fields.target ?? contested?.id);
      const hostile = target
        ? isHostileTo(contest, actor.id, target.id, deed.effect)
        : aim !== 'self';
      const link: Link = {
        actor: whoInContest(table.play, actor),
        target: target && whoInContest(table.play, target),
        hostile,
        passed: [],
        ...deed,
        ...(fields.words && { text: fields.words }),
      };
      const place = contested ? { contests: contested.name } : { begins: table.newId('k') };
      table.announce({
        type: 'actionAnnounced',
        link,
        score: actor.attributes[link.attribute],
        ...place,
      });
    },
  ),

  passTurn: answer('anyone', ['turn'], {}, (table, _, { character, who }) => {
    table.announce({ type: 'turnPassed', character, name: who });
  }),

  backOut: answer('anyone', ['claim'], {}, (table, _, { character, who }) => {
    table.announce({ type: 'claimDropped', character, name: who, by: 'choice' });
  }),
};
