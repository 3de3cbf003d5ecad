import { idsOf, namesOf } from '#kernel';
import type { Old, Upgrade } from '../step.ts';
import { fightEnded, lineKept, ownTitle } from './shared.ts';

const attemptOf = ({ void: isVoid, ...attempt }: Old) => ({
  kind: 'place' in attempt ? 'entry' : 'attempt',
  ...attempt,
});
const named = ({ id, name }: Old) => ({ character: id, name });

export const twinDiceUpgrades: Record<string, Upgrade> = {
  sheetChanged({ type, character: { id, ...changes }, by, changes: told }) {
    const text = `${changes.name}: ${told.join('; ')}.`;
    return [
      { type, character: id, changes, repairs: true },
      by === 'narrator'
        ? lineKept('override', `The narrator changes ${text}`)
        : lineKept(by === 'player' ? 'note' : 'result', text),
    ];
  },
  characterRemoved: ({ type, who }) => ({ type, ...named(who) }),
  // The table stays, so that its NPC can be restored.
  tableDiscarded: () => [],

  // 0.1.0 also stored the id of the prompt that was answered.
  attemptDeclared(event) {
    const { prompt, ...declaration } = event.declaration ?? {};
    return prompt ? { ...event, declaration } : event;
  },
  attemptMade: ({ attempt }) => ({ type: 'resultRecorded', result: attemptOf(attempt) }),
  attemptReread: ({ attempt }) => ({ type: 'resultReread', result: attemptOf(attempt) }),
  attemptVoided: ({ attempt, who }) => ({
    type: 'resultVoided',
    result: attempt,
    names: [who.name],
    effects: [],
  }),
  roundListed: ({ type, list }) => ({ type, list: list.map(attemptOf) }),
  entryRead: (event) => ({ ...event, entry: attemptOf(event.entry) }),

  combatStarted: ({ id, title, fighters }) => ({
    type: 'fightStarted',
    id,
    title: ownTitle(title),
    fighters: idsOf(fighters),
    names: namesOf(fighters),
  }),
  roundStarted: ({ type, round, fighters }) => [
    { type: 'rosterSet', fighters },
    { type, round },
  ],
  fighterJoined: ({ type, who }) => ({ type, ...named(who), nextRound: true }),
  fighterLeft: ({ type, who }) => ({ type, ...named(who) }),
  combatEnded: fightEnded,

  harmDealt: ({ harm: { id, target, attempt, cause, amount } }) => ({
    type: 'resultRecorded',
    result: { kind: 'harm', id, cause: attempt, who: target, words: cause, amount },
    ...(attempt && { untold: true }),
  }),
  harmVoided({ harm: { id, target, faces, fate: fell }, fate }) {
    const scratches = ['action', 'approach'].flatMap((kind) =>
      faces[kind].map((removes: number) => ({
        character: target.id,
        field: `scratched.${kind}`,
        removes,
      })),
    );
    return {
      type: 'resultVoided',
      result: id,
      names: [target.name],
      effects: [...scratches, { character: target.id, field: 'fate', to: fate }],
      ...(fell && !fate && { revived: [target.name] }),
    };
  },
};
