import { listed } from '#kernel';
import type { Old, OldCommit, Upgrade } from '../step.ts';
import { fightEnded, lineKept, rollAsked } from './shared.ts';

function effectsOf({ character, kind, ...trace }: Old, { events }: OldCommit): Old[] {
  const effect = (field: string, change: object) => [{ character, field, ...change }];
  if (kind === 'tally') return effect(trace.tally, { by: trace.by });
  if (kind === 'flag') return effect(trace.flag, { from: trace.from, to: trace.to });
  if (kind === 'use') return effect(`kit.${trace.item}.uses`, { by: -1 });
  if (kind === 'wound') return effect('wounds', { adds: trace.cells });
  if (kind === 'healing') return effect('wounds', { removes: trace.cells, at: trace.number - 1 });
  if (kind !== 'spell') return [];
  const kit = events.flatMap(({ changes }) => changes?.kit ?? []);
  return effect('kit', { adds: kit.find(({ id }) => id === trace.item) ?? { id: trace.item } });
}

const allEffects = (traces: Old[], commit: OldCommit) =>
  traces.flatMap((trace) => effectsOf(trace, commit));

const POINTS: Old = { 'a star point': 'starPoints', 'a gold star point': 'gold' };

/** `using` was a list of phrases. 0.1.0 also stored the id of the prompt that was answered. */
function poolOf({ using, paid, prompt, ...pool }: Old) {
  const point = using.find((phrase: string) => Object.hasOwn(POINTS, phrase));
  const turn = paid.find(({ kind }: Old) => kind === 'turn');
  return {
    ...pool,
    items: using.filter(
      (phrase: string) =>
        phrase !== point && !/^(a better position|the narrator's d\d+)$/.test(phrase),
    ),
    ...(using.includes('a better position') && { betterPlaced: true }),
    ...(point && { point: POINTS[point] }),
    ...(turn && { turn: { fight: turn.fight, round: turn.round } }),
  };
}

const sideOf = ({ declared, prompt, ...side }: Old, commit: OldCommit) =>
  declared
    ? { ...side, declared: { ...poolOf(declared), paid: allEffects(declared.paid, commit) } }
    : side;

/** Takes out the words that now follow from the aim. */
function aboutOf({ aim, about }: Old): string {
  if (aim.kind === 'craft' || aim.isNinthWound) return '';
  return aim.kind === 'extraSave' ? about.replace(/^Extra save(: )?/, '') : about;
}

const resultOf = ({ traces, void: isVoid, choice = null, ...result }: Old) => ({
  ...result,
  about: aboutOf(result),
  choice,
  details: traces.flatMap(({ entry }: Old) => entry ?? []),
  sides: result.sides.map(({ label, ...side }: Old) => ({
    ...poolOf(side),
    ...('cell' in side.test && !label.includes(', ') && { isQuick: true }),
  })),
});

const costsOf = ({ sides }: Old, commit: OldCommit) =>
  allEffects(
    sides.flatMap(({ paid }: Old) => paid),
    commit,
  );

/** The facts that were stored with words in them, or that are now other events' to tell. */
const SENTENCES: Record<string, (fact: Old) => Old> = {
  rollCalled: ({ names, test }) =>
    lineKept('note', `The narrator asks ${listed(names)} to roll: ${test}.`),
  spellPlanned: ({ steps }) => lineKept('note', `The spell's steps: ${steps.join(' · ')}.`),
  fighting: ({ name, joins }) =>
    lineKept('override', `${name} ${joins ? 'joins' : 'leaves'} the fight.`),
  woundVoided: ({ name, wound }) =>
    lineKept('result', `${name} does not take wound ${wound} after all.`, { recap: 'wounds' }),
  fallVoided: ({ name }) =>
    lineKept('result', `${name} is still standing after all.`, { recap: 'wounds' }),
  sheetEdited: ({ name, by, edits }) =>
    lineKept(
      by ? 'note' : 'override',
      `${by ?? 'The narrator'} changes ${name}'s sheet: ${edits.join('; ')}.`,
    ),
};

const RENAMED: Old = {
  matter: 'task',
  hits: 'count',
  wound: 'count',
  left: 'count',
  starPoints: 'count',
  threat: 'title',
  effect: 'title',
  spell: 'title',
  gear: 'title',
};

const REPAIRS = ['sheetEdited', 'healingGiven', 'rested', 'pointsRestored'];

export const matrixUpgrades: Record<string, Upgrade> = {
  charactersMade: (event) => [
    event,
    ...event.characters.map(({ id, name }: Old) => ({
      type: 'fighterJoined',
      character: id,
      name,
      untold: true,
    })),
  ],
  sheetChanged: (event, { events }) =>
    events.some(({ fact }) => REPAIRS.includes(fact)) ? { ...event, repairs: true } : event,
  told({ type, ...told }, { events }) {
    if (!told.fact) return lineKept(told.kind, told.text);
    const fields = Object.entries(told).map(([field, value]) => [RENAMED[field] ?? field, value]);
    const promoted =
      told.fact === 'detailPromoted' && events.find(({ entry }) => entry?.title === told.title);
    const fact = {
      type: 'reported',
      ...Object.fromEntries(fields),
      ...(promoted && { entry: promoted.entry.id }),
    };
    return SENTENCES[told.fact]?.(told) ?? fact;
  },

  rollAsked: ({ type, roll }) =>
    rollAsked({ type, roll: { ...roll, purpose: { kind: 'call', task: roll.purpose.matter } } }),
  matterOpened: ({ matter }, commit) => ({
    type: 'taskOpened',
    task:
      matter.kind === 'call'
        ? {
            ...matter,
            about: aboutOf(matter),
            sides: matter.sides.map((side: Old) => sideOf(side, commit)),
          }
        : matter,
  }),
  matterClosed: ({ matter }) => ({ type: 'taskClosed', task: matter }),
  poolDeclared: ({ type, matter, index, side }, commit) => ({
    type,
    task: matter,
    index,
    side: sideOf(side, commit),
  }),
  entryPaidFor: (event, commit) => ({
    ...event,
    paid: event.paid && allEffects(event.paid, commit),
  }),

  rollMade: ({ result }, commit) => ({
    type: 'resultRecorded',
    result: resultOf(result),
    costs: costsOf(result, commit),
  }),
  traceLeft: ({ result, trace }, commit) =>
    trace.kind === 'detail'
      ? { type: 'detailLeft', result, entry: trace.entry }
      : { type: 'effectsKept', result, effects: effectsOf(trace, commit) },
  // These two were followed by the changes that took their effects back.
  rollReread: ({ result }, commit) => [
    { type: 'resultReread', result: resultOf(result) },
    {
      type: 'effectsKept',
      result: result.id,
      effects: allEffects(result.traces, commit),
      costs: costsOf(result, commit),
    },
  ],
  rollVoided: ({ result, names }) => [
    { type: 'effectsKept', result, effects: [], costs: [] },
    { type: 'resultVoided', result, names, effects: [] },
  ],
  wounded: ({ type, wounding }) => ({ type, wounding, result: null }),

  fightStarted: ({ type, fight: { id, fighters } }) => ({
    type,
    id,
    title: '',
    fighters,
    names: [],
  }),
  fightChanged: ({ changes: { fighters, acted } }) =>
    fighters ? { type: 'rosterSet', fighters } : { type: 'actionsUsed', acted },
  fightEnded,
};
