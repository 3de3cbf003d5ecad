// A neutral's attempts (T3, T4), on the common rows. An attempt table is for a fight.
import type { TrialRules } from '#assembly';
import { capitalised, say } from '#kernel';
import { ACTIONS, APPROACHES } from '../character/character.ts';
import type { TwinDice } from '../state.ts';
import { OUTCOME_WORDS, traitsOf } from '../wording.ts';
import { outcomeOf, PLAIN, prospectOf } from './outcomes.ts';

export const trials: TrialRules<TwinDice> = {
  summary: ({ dice }, { setup }) =>
    `Action d${dice.action} · approach d${dice.approach} · ${traitsOf(setup, { dice })}`,
  alone: (character, { setup }) =>
    ACTIONS.flatMap((action) =>
      APPROACHES.map((approach) => ({
        name: say(setup, `${capitalised(action)}, ${approach}`),
        notation: `1d${character.dice.action} + 1d${character.dice.approach}`,
        read(_, faces) {
          const outcome = outcomeOf(prospectOf(character, { ...PLAIN, action, approach }), {
            action: faces.slice(0, 1),
            approach: faces.slice(1),
          });
          const { name } = OUTCOME_WORDS[outcome];
          return { outcome: outcome === 'failure' ? outcome : 'success', words: name };
        },
      })),
    ),
};
