import type { Answer, AutopilotRules, PublicView } from '#assembly';
import { characterIn } from '#cast';
import type { Random } from '#dice';
import { known, type CharacterId } from '#kernel';
import type { ContestsCommand } from '../commands.ts';
import { openContest } from '../fight/queries.ts';
import { rerollChances } from '../prospects.ts';
import type { Contests, Question } from '../state.ts';
import { bidOf } from './bidding.ts';
import { temperamentOf } from './pilots.ts';
import { riposteOf, turnOf, wouldInterrupt } from './tactics.ts';

function answer(
  view: PublicView<Contests>,
  question: Question,
  random: Random,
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
    case 'bid':
      return { type: 'sealBid', amount: bidOf(play, question.role, temperament, random) };
  }
}

/** A turn waits longest, since the last result is still being read. */
const PACE = { turn: 2200, claim: 1200, window: 700, support: 1200, bid: 1400 };

export const autopilot = {
  answer,
  pace: ({ kind }) => PACE[kind],
} satisfies AutopilotRules<Contests>;
