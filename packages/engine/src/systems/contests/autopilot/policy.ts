import type { Answer, AutopilotRules, PublicView } from '#assembly';
import { characterIn } from '#cast';
import type { Random } from '#dice';
import { AUTOPILOT, known, type CharacterId } from '#kernel';
import type { ContestsCommand } from '../commands.ts';
import { openContest } from '../fight/queries.ts';
import { rerollChances } from '../prospects.ts';
import type { Contests, Question } from '../state.ts';
import { bidOf, boundsOf } from './bidding.ts';
import { hasLostHeart, wayOut } from './morale.ts';
import { deciderOf, temperamentOf } from './pilots.ts';
import { riposteOf, turnOf, wouldInterrupt } from './tactics.ts';
import { described } from './words.ts';

/** What to do, without the words. `speaksFor` says on whose behalf it may yield. */
export function choose(
  view: PublicView<Contests>,
  question: Question,
  random: Random,
  speaksFor: (id: CharacterId) => boolean = () => true,
): Answer<ContestsCommand> {
  const { play, setup } = view;
  const sheet = (id: CharacterId) => characterIn(play, id);
  if (question.kind === 'window') {
    const claim = question.characters.find((id) =>
      wouldInterrupt(view, sheet(id), temperamentOf(setup, id)),
    );
    return { type: 'answerWindow', claim: claim ?? null };
  }
  const actor = sheet(question.character);
  const temperament = temperamentOf(setup, actor.id);
  switch (question.kind) {
    case 'turn': {
      const way = wayOut(view, actor, temperament, speaksFor);
      if (way === 'yield') return { type: 'yieldContest' };
      if (way === 'flee') return { type: 'act', move: { kind: 'preset', preset: 'withdraw' } };
      const action = turnOf(view, actor, temperament, random);
      return action ? { type: 'act', ...action } : { type: 'passTurn' };
    }
    case 'claim': {
      const { move, target } = riposteOf(view, actor, temperament);
      return { type: 'act', move, target };
    }
    case 'support': {
      const { better, worse } = rerollChances(known(openContest(known(play.fight)))[question.role]);
      return { type: 'useSupport', reroll: better > worse };
    }
    case 'bid': {
      const { role, most } = question;
      if (!hasLostHeart(view, actor))
        return { type: 'sealBid', amount: bidOf(view, role, temperament, random) };
      // With nothing to save it for, they spend what makes sure of this one, even their party's last.
      const sure = Math.min(most, boundsOf(play, role).toBeSure);
      return { type: 'sealBid', amount: temperament === 'reckless' ? most : sure };
    }
  }
}

/** At a table, it never yields for anyone whom a person is playing. */
function answer(view: PublicView<Contests>, question: Question, random: Random) {
  const chosen = choose(view, question, random, (id) => deciderOf(view, id) === AUTOPILOT);
  return question.kind === 'window' ? chosen : described(view, question.character, chosen);
}

/** A turn waits longest, since the last result is still being read. */
const PACE = { turn: 2200, claim: 1200, window: 700, support: 1200, bid: 1400 };

export const autopilot = {
  answer,
  pace: ({ kind }) => PACE[kind],
} satisfies AutopilotRules<Contests>;
