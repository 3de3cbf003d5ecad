import { capitalised } from '#kernel';
import type { Old, Upgrade } from '../step.ts';
import { lineKept, unlabelled } from './shared.ts';

const whoOf = ({ standing, ...who }: Old) => ({ ...who, role: standing });
const characterOf = ({ kind, ...character }: Old) => ({ ...character, role: kind });
const linkOf = (link: Old) => ({
  ...link,
  actor: whoOf(link.actor),
  target: link.target && whoOf(link.target),
});
const sideOf = (side: Old) => ({ ...side, who: whoOf(side.who) });
const contestOf = (contest: Old) => ({
  ...contest,
  actor: sideOf(contest.actor),
  contester: sideOf(contest.contester),
});
const resultOf = (result: Old) => (result.kind === 'contest' ? contestOf(result) : sideOf(result));
const fighterOf = ({ from, ...fighter }: Old) => fighter;

function effectsOf({ character, condition, ...change }: Old): Old[] {
  return [
    ...['health', 'energy'].flatMap((field) =>
      change[field] ? { character, field, by: change[field] } : [],
    ),
    ...['supported', 'taunted', 'withdrawn'].flatMap((field) =>
      field in change ? { character, field, to: change[field] } : [],
    ),
    ...(condition
      ? [{ character, field: 'conditions', [condition.held ? 'adds' : 'removes']: condition.name }]
      : []),
  ];
}

export const contestsUpgrades: Record<string, Upgrade> = {
  charactersMade: ({ characters, as, ...event }) => ({
    ...event,
    characters: characters.map(characterOf),
    ...(as && { readyMade: as.replace('The ', '').toLowerCase() }),
  }),
  sheetEdited({ character: { id, ...sheet }, entrant, by, byNarrator, was, edits }) {
    const changes = { ...characterOf(sheet), ...(entrant && fighterOf(entrant)) };
    return [
      { type: 'sheetChanged', character: id, changes, repairs: true },
      lineKept(byNarrator ? 'override' : 'note', `${by} changes ${was}: ${edits.join(', ')}.`),
    ];
  },
  resultShown: ({ result }) => ({ type: 'resultRecorded', result: resultOf(result) }),
  resultReread: ({ type, result }) => ({ type, result: resultOf(result) }),
  resultVoided: (event) => ({ ...event, effects: [] }),

  contestBegan: ({ entrants, ...event }, { seq }) => ({
    ...event,
    id: `f${seq}`,
    fighters: Object.fromEntries(Object.entries(entrants).map(([id, one]) => [id, fighterOf(one)])),
  }),
  entered: ({ entrant, ...event }) => ({
    ...event,
    type: 'fighterJoined',
    fighter: fighterOf(entrant),
    nextRound: true,
  }),
  roundBegan: ({ round, chainExpired }) => [
    ...(chainExpired ? [{ type: 'chainExpired' }] : []),
    { type: 'roundStarted', round },
  ],
  // Which kind of contest it was is not in the event.
  partyOut: ({ fate, ...event }) => [
    { ...event, kind: 'fight', untold: true },
    lineKept('result', `${capitalised(event.name)}: ${fate}.`),
  ],

  actionAnnounced: (event) => ({ ...event, link: linkOf(event.link) }),
  contestRolled: (event) => ({ ...event, contest: contestOf(event.contest) }),
  supportUsed: (event) => ({ ...event, side: sideOf(event.side) }),
  bidsRevealed: ({ changes, ...event }) => ({
    ...event,
    contest: contestOf(event.contest),
    effects: changes.flatMap(effectsOf),
  }),
  linkSettled: ({ text, unopposed, changes, ...event }) => ({
    ...event,
    effects: changes.flatMap(effectsOf),
    ...(!unopposed && { deed: { text } }),
    ...(changes[0] && { subject: changes[0].name }),
    ...(changes[0]?.down && { down: true }),
  }),
  pressurePaid: ({ type, change: { character, name, energy } }) => ({
    type,
    character,
    name,
    energy: -energy,
  }),
  linkAmended: ({ edits, amended, ...event }) => [
    { ...event, amended: linkOf(amended), ruling: {}, untold: true },
    lineKept(
      'override',
      `The narrator rules on the action by ${amended.actor.name}: ${edits.join(', ')}.`,
    ),
  ],
  chainRewound: ({ changes, keptThrows = [], ...event }) => ({
    ...event,
    effects: changes.flatMap(effectsOf),
    keptThrows: keptThrows.map(unlabelled),
  }),
};
