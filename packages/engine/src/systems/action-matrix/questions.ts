import { controllerOf } from '../../campaign/state.ts';
import type { Asking, CharacterId } from '../../kernel/types.ts';
import { concerned, hasActed, isDecided, characterIn, yetToAct } from './standing.ts';
import type { Matter, MatrixView, Question } from './state.ts';

const NARRATORS_TASKS = {
  consequence: 'to confirm what happens',
  craftPlan: "to set the spell's steps",
  crafted: 'to rule on the new spell',
  proposal: 'to rule on a proposal',
  sweep: "to sort the scene's Details",
};

const player = ({ campaign, play }: MatrixView, character: CharacterId, doing: string) => ({
  seat: controllerOf(campaign, character),
  who: characterIn(play, character).name,
  doing,
});

const narrator = ({ campaign }: MatrixView, doing: string) => ({
  seat: campaign.narrator,
  who: 'the narrator',
  doing,
});

function aboutMatter(view: MatrixView, matter: Matter): (Question & Asking)[] {
  const key = matter.id;
  switch (matter.kind) {
    case 'woundDue':
      return [];
    case 'call':
      return matter.sides.flatMap(({ character, declared }, side) =>
        // In a fight, each step of a spell is its caster's action for a round.
        declared || (matter.aim.kind === 'craft' && hasActed(view.play, character))
          ? []
          : {
              kind: 'call',
              matter,
              side,
              key: `${key}.${side}`,
              ...player(view, character, 'to roll'),
            },
      );
    case 'mixed':
      return [
        {
          kind: 'mixed',
          matter,
          key,
          optional: true,
          ...player(view, matter.character, 'to choose'),
        },
      ];
    case 'cells':
      return [{ kind: 'cells', matter, key, ...player(view, matter.character, 'to mark a wound') }];
    default: {
      const question = { kind: matter.kind, matter } as Question;
      return [{ key, ...question, ...narrator(view, NARRATORS_TASKS[matter.kind]) }];
    }
  }
}

function aboutFight(view: MatrixView): (Question & Asking)[] {
  const { play } = view;
  if (!play.fight) return [];
  const key = `${play.fight.id}.${play.fight.round}`;
  const waiting = isDecided(play) ? [] : yetToAct(play);
  if (!waiting.length) return [{ kind: 'foes', key, ...narrator(view, 'to act') }];
  const rolling = play.matters.filter(({ kind }) => kind === 'call').flatMap(concerned);
  return waiting
    .filter(({ id }) => !rolling.includes(id))
    .map(({ id }) => ({
      kind: 'turn',
      character: id,
      key: `${key}.${id}`,
      ...player(view, id, 'to act'),
    }));
}

export const questions = (view: MatrixView) => [
  ...view.play.matters.flatMap((matter) => aboutMatter(view, matter)),
  ...aboutFight(view),
];
