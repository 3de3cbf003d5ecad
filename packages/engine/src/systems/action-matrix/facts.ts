// The story's minor lines. A `reported` event stores the fact, so a line can be reworded for every campaign.
import { listed, note, override, resultLine, say, type StoryLine } from '#kernel';
import type { Cell } from './character/matrix.ts';
import { POINT_NAMES, testName, type Point, type Test } from './checks/pool.ts';
import type { Label } from './lore/labels.ts';
import { attackVerb, cellsNamed, type Setup } from './setup.ts';

type One = { name: string };
type Several = { names: string[] };
type Titled = { title: string };
type Caused = One & { result: string | null };

const DISMISSALS = {
  call: 'calls off the roll for',
  mixed: 'settles the mixed result for',
  consequence: 'lets nothing come of the roll by',
  woundDue: 'waives a wound for',
  cells: 'waives a wound for',
  craftPlan: 'turns down the spell proposed by',
  crafted: 'does not add the new spell to the sheet of',
  proposal: 'turns down the proposal from',
  sweep: 'keeps every Detail',
};

const ofHarm = ({ name, result }: Caused, does: string, more = '') =>
  resultLine(`${name} ${does}${more}.`, { recap: 'wounds', result, befalls: [does, name] });

const WORDING = {
  rollCalled: ({ names, test }: Several & { test: Test }, setup: Setup) =>
    note(`The narrator asks ${listed(names)} to roll: ${testName(setup, test)}.`),
  rollOpposed: ({ names }: Several) => note(`The narrator sets ${names.join(' against ')}.`),
  dismissed: ({ task, names }: Several & { task: keyof typeof DISMISSALS }, setup: Setup) =>
    override(`The narrator ${say(setup, DISMISSALS[task])} ${listed(names)}`.trim() + '.'),

  passed: ({ name }: One) => note(`${name} makes no roll this round.`),
  attacked: ({ name, names }: One & Several, setup: Setup) =>
    resultLine(`${name} ${attackVerb(setup)}s ${listed(names)}.`),
  consequenceChanged: ({ name }: One) => override(`The narrator changes what happens to ${name}.`),
  hit: ({ name, count }: One & { count: number }) =>
    resultLine(`${name} takes ${count === 1 ? 'a hit' : `${count} hits`}.`),
  downed: (one: Caused) => ofHarm(one, 'is down'),
  gotUp: ({ names }: Several) =>
    resultLine(`${listed(names)} ${names.length === 1 ? 'gets' : 'get'} back up.`),

  woundGiven: ({ name }: One, setup: Setup) =>
    override(`The narrator gives ${name} ${say(setup, 'a wound')}.`),
  healingGiven: ({ name }: One) => override(`The narrator heals ${name}.`),
  healed: (one: Caused & { count: number }, setup: Setup) =>
    ofHarm(one, 'is healed', say(setup, ` of wound ${one.count}`)),
  rested: (_: object, setup: Setup) =>
    resultLine(say(setup, 'Everyone rests. Wounds can be treated again.')),
  threatened: ({ name, title }: One & Titled) =>
    resultLine(`${name} is about to be taken out${title ? `: ${title}` : '.'}`),
  ninthWound: ({ name }: One, setup: Setup) =>
    resultLine(`${name} ${say(setup, 'faces a ninth wound')}.`),
  extraSaveDeclined: ({ name }: One) => note(`${name} declines the extra save.`),
  stayed: ({ name, atCost }: One & { atCost: boolean }) =>
    resultLine(`${name} stays in the story${atCost ? ', at a cost' : ''}.`),
  takenOut: (one: Caused) => ofHarm(one, 'is taken out'),

  spellBegun: ({ name, title }: One & Titled, setup: Setup) =>
    resultLine(`${name} ${say(setup, 'begins to craft a spell')}: ${title}`),
  spellPlanned: ({ cells }: { cells: Cell[] }, setup: Setup) =>
    note(`The ${say(setup, 'spell')}'s steps: ${cellsNamed(setup, cells)}.`),
  spellAbandoned: ({ name, title }: One & Titled, setup: Setup) =>
    resultLine(`${name} abandons the ${say(setup, 'spell')}: ${title}`),
  spellCollapsed: ({ name, title }: One & Titled, setup: Setup) =>
    resultLine(`${name}'s ${say(setup, 'spell')} collapses: ${title}`),
  spellCompleted: ({ name, title }: One & Titled, setup: Setup) =>
    resultLine(`${name} completes the ${say(setup, 'spell')}: ${title}`),
  spellLearned: ({ name, title, character }: One & Titled & { character?: string }) =>
    resultLine(`${name} now knows ${title}.`, { history: character ? [character] : [] }),

  gearUsed: ({ name, title, count }: One & Titled & { count: number }) =>
    resultLine(`${name} uses ${title}: ${count} left.`),
  pointSpent: ({ name, point }: One & { point: Point }, setup: Setup) =>
    note(`${name} spends ${say(setup, `a ${POINT_NAMES[point]}`)}.`),
  pointAwarded: ({ names, point }: Several & { point: Point }, setup: Setup) =>
    resultLine(`The narrator awards ${listed(names)} ${say(setup, `a ${POINT_NAMES[point]}`)}.`),
  pointsRestored: ({ names, count }: Several & { count: number }) =>
    resultLine(`Star points are back to ${count} for ${listed(names)}.`),
  pointsRefunded: () => override('What was paid for it is refunded.'),

  truthProposed: ({ name, label, title }: One & Titled & { label: Label }) =>
    note(`${name} proposes ${label === 'Lore' ? 'Lore' : 'a Detail'}: ${title}`),
  detailImposed: ({ name, title }: One & Titled) => resultLine(`${name} gains a Detail: ${title}`),
  detailRepeated: ({ name, title }: One & Titled) =>
    resultLine(`${name} has that Detail already: ${title}`),
  detailPromoted: ({ title, entry }: Titled & { entry: string }) =>
    resultLine(`A Detail passes into Lore: ${title}`, { recap: 'canon', entry }),
  detailCleared: ({ title }: Titled) => note(`No longer so: ${title}`),
};

type FactName = keyof typeof WORDING;
export const FACTS = Object.keys(WORDING) as FactName[];

export type Fact = {
  [Name in FactName]: { fact: Name } & ((typeof WORDING)[Name] extends (
    of: infer Fields,
    setup: Setup,
  ) => unknown
    ? Fields
    : never);
}[FactName];

export const factTold = (fact: { fact: FactName }, setup: Setup): StoryLine =>
  WORDING[fact.fact](fact as never, setup);
