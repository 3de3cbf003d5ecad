import type { Luck } from '../../../dice/luck.ts';
import type { Answer, Autopilot, PublicView } from '../../../kernel/autopilot.ts';
import { known } from '../../../kernel/refusal.ts';
import type { CharacterId } from '../../../kernel/types.ts';
import { temperamentOf } from '../pilots.ts';
import { openContest } from '../standing.ts';
import type { Contests, Question } from '../state.ts';
import type { ContestsCommand } from '../system.ts';
import { bidOf } from './bidding.ts';
import { riposteOf, turnOf, wouldInterrupt } from './tactics.ts';

function answer(
  view: PublicView<Contests>,
  question: Question,
  luck: Luck,
): Answer<ContestsCommand> {
  const { play, setup } = view;
  const sheet = (id: CharacterId) => known(play.characters[id]);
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
      const action = turnOf(view, actor, temperament, luck);
      return action ? { type: 'act', ...action } : { type: 'passTurn' };
    }
    case 'claim':
      return { type: 'act', move: riposteOf(view, actor, temperament).move };
    case 'support': {
      const { face, die } = known(openContest(known(play.contest)))[question.role];
      return { type: 'useSupport', reroll: face <= die / 2 };
    }
    case 'bid':
      return { type: 'sealBid', amount: bidOf(play, question.role, temperament, luck) };
  }
}

/** A turn waits longest, since the last result is still being read. */
const PACE = { turn: 2200, claim: 1200, window: 700, support: 1200, bid: 1400 };

export const autopilot: Autopilot<Contests> = {
  isEngaged: ({ setup }) => Object.values(setup.pilots).some(({ on }) => on),
  answer,
  pace: ({ kind }) => PACE[kind],
};
