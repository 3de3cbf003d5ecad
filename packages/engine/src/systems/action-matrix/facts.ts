// The story's minor lines. A `told` event stores the fact, so a line can be reworded for every campaign.
import { listed } from '../../campaign/names.ts';
import type { StoryLine } from '../../kernel/types.ts';
import { POINT_NAMES, type Point } from './pool.ts';
import type { Label, Matter } from './state.ts';

type One = { name: string };
type Several = { names: string[] };
type Spell = One & { effect: string };
type Titled = { title: string };

const note = (text: string): StoryLine => ({ kind: 'note', text });
const override = (text: string): StoryLine => ({ kind: 'override', text });
const result = (text: string, recap?: StoryLine['recap']): StoryLine => ({
  kind: 'result',
  text,
  ...(recap && { recap }),
});

const DISMISSALS: Record<Matter['kind'], string> = {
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

const WORDING = {
  rollCalled: ({ names, test }: Several & { test: string }) =>
    note(`The narrator asks ${listed(names)} to roll: ${test}.`),
  rollOpposed: ({ names }: Several) => note(`The narrator sets ${names.join(' against ')}.`),
  dismissed: ({ matter, names }: Several & { matter: Matter['kind'] }) =>
    override(`The narrator ${DISMISSALS[matter]} ${listed(names)}`.trim() + '.'),
  woundVoided: ({ name, wound }: One & { wound: number }) =>
    result(`${name} does not take wound ${wound} after all.`, 'wounds'),
  fallVoided: ({ name }: One) => result(`${name} is still standing after all.`, 'wounds'),

  fighting: ({ name, joins }: One & { joins: boolean }) =>
    override(`${name} ${joins ? 'joins' : 'leaves'} the fight.`),
  passed: ({ name }: One) => note(`${name} makes no roll this round.`),
  attacked: ({ name, names }: One & Several) => result(`${name} attacks ${listed(names)}.`),
  consequenceChanged: ({ name }: One) => override(`The narrator changes what happens to ${name}.`),
  hit: ({ name, hits }: One & { hits: number }) =>
    result(`${name} takes ${hits === 1 ? 'a hit' : `${hits} hits`}.`),
  downed: ({ name }: One) => result(`${name} is down.`, 'wounds'),
  gotUp: ({ names }: Several) =>
    result(`${listed(names)} ${names.length === 1 ? 'gets' : 'get'} back up.`),

  woundGiven: ({ name }: One) => override(`The narrator wounds ${name}.`),
  healingGiven: ({ name }: One) => override(`The narrator heals ${name}.`),
  healed: ({ name, wound }: One & { wound: number }) =>
    result(`${name} is healed of wound ${wound}.`, 'wounds'),
  rested: () => result('Everyone rests. Wounds can be treated again.'),

  threatened: ({ name, threat }: One & { threat: string }) =>
    result(`${name} is about to be taken out${threat ? `: ${threat}` : '.'}`),
  ninthWound: ({ name }: One) => result(`${name} faces a ninth wound.`),
  extraSaveDeclined: ({ name }: One) => note(`${name} declines the extra save.`),
  stayed: ({ name, atCost }: One & { atCost: boolean }) =>
    result(`${name} stays in the story${atCost ? ', at a cost' : ''}.`),
  takenOut: ({ name }: One) => result(`${name} is taken out.`, 'wounds'),

  spellBegun: ({ name, effect }: Spell) => result(`${name} begins to craft a spell: ${effect}`),
  spellPlanned: ({ steps }: { steps: string[] }) =>
    note(`The spell's steps: ${steps.join(' · ')}.`),
  spellAbandoned: ({ name, effect }: Spell) => result(`${name} abandons the spell: ${effect}`),
  spellCollapsed: ({ name, effect }: Spell) => result(`${name}'s spell collapses: ${effect}`),
  spellCompleted: ({ name, effect }: Spell) => result(`${name} completes the spell: ${effect}`),
  spellLearned: ({ name, spell }: One & { spell: string }) => result(`${name} now knows ${spell}.`),

  /** `by` is left out for the narrator, whose edits are marked (G1). */
  sheetEdited: ({ name, by, edits }: One & { by?: string; edits: string[] }) =>
    (by ? note : override)(`${by ?? 'The narrator'} changes ${name}'s sheet: ${edits.join('; ')}.`),
  gearUsed: ({ name, gear, left }: One & { gear: string; left: number }) =>
    result(`${name} uses ${gear}: ${left} left.`),
  pointSpent: ({ name, point }: One & { point: Point }) =>
    note(`${name} spends a ${POINT_NAMES[point]}.`),
  pointAwarded: ({ names, point }: Several & { point: Point }) =>
    result(`The narrator awards ${listed(names)} a ${POINT_NAMES[point]}.`),
  pointsRestored: ({ names, starPoints }: Several & { starPoints: number }) =>
    result(`Star points are back to ${starPoints} for ${listed(names)}.`),
  pointsRefunded: () => override('What was paid for it is refunded.'),

  truthProposed: ({ name, label, title }: One & Titled & { label: Label }) =>
    note(`${name} proposes ${label === 'Lore' ? 'Lore' : 'a Detail'}: ${title}`),
  detailImposed: ({ name, title }: One & Titled) => result(`${name} gains a Detail: ${title}`),
  detailRepeated: ({ name, title }: One & Titled) =>
    result(`${name} has that Detail already: ${title}`),
  detailPromoted: ({ title }: Titled) => result(`A Detail passes into Lore: ${title}`, 'canon'),
  detailCleared: ({ title }: Titled) => note(`No longer so: ${title}`),
};

type Wording = typeof WORDING;
export type Fact = {
  [Name in keyof Wording]: { fact: Name } & (Wording[Name] extends (of: infer Fields) => unknown
    ? Fields
    : never);
}[keyof Wording];

export const worded = (told: Fact): StoryLine => WORDING[told.fact](told as never);
