// Phrases that the story and the screens share.
import type { EditWording, Who } from '#cast';
import { capitalised, known, listed, phraseFor, say, type Throw, type Worded } from '#kernel';
import { COMMON_ROWS, KINDS, TRAITS, twin } from './character/character.ts';
import type { Character, Fate, Intent, Row, Twin } from './character/character.ts';
import type { Outcome, Prospect } from './checks/outcomes.ts';
import type { Activity, Topic } from './downtime/kinds.ts';
import type { Absent, Purpose, Reading, Request, Span } from './events.ts';
import { prospectAwaited } from './fight/queries.ts';
import type { TwinDice, TwinDiceView } from './state.ts';

export const FATE_WORDS: Record<Fate, { state: string; event: string }> = {
  dead: { state: 'dead', event: 'dies' },
  insane: { state: 'insane', event: 'goes insane' },
  dropped: { state: 'down', event: 'is down' },
};

export const OUTCOME_WORDS: Record<Outcome, { name: string; event: string }> = {
  failure: { name: 'Failure', event: 'fails' },
  success: { name: 'Success', event: 'succeeds' },
  critical: { name: 'Critical success', event: 'succeeds critically' },
};

export const HARM_WORDS = {
  action: { one: 'wound', many: 'wounds', marked: 'wounded', end: 'death' },
  approach: { one: 'stress', many: 'stress', marked: 'stressed', end: 'madness' },
} as const;

export const ACTIVITY_WORDS: Record<Activity, string> = {
  recover: 'recover',
  train: 'train',
  buy: 'buy equipment',
  seek: 'seek information',
  other: 'do something else',
};

export const TOPIC_WORDS: Record<Topic, string> = {
  fact: 'Something that # finds out',
  person: 'Someone that # meets',
  place: 'A place that # knows',
  thing: 'Something that # comes by',
};

/** What each action and approach is for. */
export const USES: Record<string, string> = {
  engage: 'careful work on a thing or place',
  consort: 'talk, persuasion and lies',
  finesse: 'quick, exact movement',
  exert: 'sheer strength',
  sharp: 'noticing what others miss',
  forceful: 'going in fast and hard',
  bold: 'facing down fear',
  calm: 'keeping cool under threat',
};

export const usesOf = (setup: Worded, row: string) =>
  phraseFor(setup, `${row} uses`, USES[row] ?? '');

const COMMON = KINDS.flatMap((kind) => COMMON_ROWS[kind]);

/** The rows of an attempt table are someone's own words, and stay as they are. */
export const rowName = (setup: Worded, { name, from, to }: Row) =>
  COMMON.some((row) => row.name === name && row.from === from && row.to === to)
    ? say(setup, name)
    : name;

export const rangeOf = ({ from, to }: Row) => (from === to ? `${from}` : `${from}–${to}`);

export const traitsOf = (setup: Worded, { dice }: Pick<Character, 'dice'>) =>
  KINDS.map((kind) => say(setup, TRAITS[kind][dice[kind]])).join(', ');

/** "Finesse, bold · harder" */
export function pairOf(setup: Worded, prospect: Prospect): string {
  const names = KINDS.flatMap((kind) =>
    prospect[kind].count ? rowName(setup, prospect[kind].row) : [],
  );
  const pair = capitalised(names.join(', ')) + (names.length === 1 ? ' alone' : '');
  const hasExtra = prospect.action.count + prospect.approach.count > 2;
  return hasExtra ? `${pair} · ${prospect.harder ? 'harder' : 'easier'}` : pair;
}

/** "attacks Goon 2" */
export function aimOf(who: Who, intent: Intent, target: Who | null): string {
  const name = target && target.id !== who.id ? ` ${target.name}` : '';
  if (intent === 'other') return name ? `tries something on${name}` : 'tries something';
  return { wound: 'attacks', stress: 'unnerves', defend: 'defends' }[intent] + name;
}

/** "2 wounds and 1 stress" */
export const harmOf = (setup: Worded, amount: Twin<number>) =>
  listed(
    KINDS.filter((kind) => amount[kind]).map(
      (kind) =>
        `${amount[kind]} ${say(setup, HARM_WORDS[kind][amount[kind] === 1 ? 'one' : 'many'])}`,
    ),
  );

/** "wounds 3 and 5, stress 2" */
export const scratchesOf = (setup: Worded, faces: Twin<number[]>) =>
  KINDS.filter((kind) => faces[kind].length)
    .map((kind) => {
      const word = HARM_WORDS[kind][faces[kind].length === 1 ? 'one' : 'many'];
      return `${say(setup, word)} on ${listed(faces[kind].toSorted((a, b) => a - b).map(String))}`;
    })
    .join(', ');

export const spanOf = ({ count, unit }: Span) => `${count} ${unit}${count === 1 ? '' : 's'}`;

/** "Wren wants to train" */
export function wishOf(setup: Worded, request: Request): string {
  const { name } = request.who;
  if (request.kind === 'proposal') return `${request.author} proposes`;
  if (request.kind === 'attempt') return `${name} wants to try something`;
  const { activity, change } = request;
  const aim =
    change && ` to be ${say(setup, TRAITS[change.kind][change.sides])} (d${change.sides})`;
  return `${name} wants to ${ACTIVITY_WORDS[activity]}${aim ?? ''}`;
}

export const absenceOf = (setup: Worded, { name, fate }: Absent) =>
  fate ? `${name} is ${say(setup, FATE_WORDS[fate].state)}` : `${name} has left the fight`;

export const reasonOf = (setup: Worded, { reason, absent }: Exclude<Reading, { kind: 'read' }>) =>
  absent ? absenceOf(setup, absent) : reason;

const onlyIn = <Item>(one: Item[], other: Item[]) => one.filter((item) => !other.includes(item));

export const editWording: EditWording<TwinDice> = {
  dice: (now, was) =>
    KINDS.map(
      (kind) => now[kind] !== was[kind] && `${kind} die from d${was[kind]} to d${now[kind]}`,
    ),
  scratched(now, was, setup) {
    const taken = scratchesOf(
      setup,
      twin((kind) => onlyIn(now[kind], was[kind])),
    );
    const healed = scratchesOf(
      setup,
      twin((kind) => onlyIn(was[kind], now[kind])),
    );
    return [taken && `takes ${taken}`, healed && `recovers from ${healed}`];
  },
  harmLimit: (now) => `harm limit ${now ?? 'removed'}`,
  fate: (now, _, setup) => (now ? say(setup, `now ${FATE_WORDS[now].state}`) : 'back in play'),
};

export function describeThrow(view: TwinDiceView, purpose: Purpose, aThrow: Throw): string {
  if (purpose.kind === 'harm') {
    const repeat = purpose.repeats.at(-1);
    const again = repeat ? `: ${repeat} is already scratched, so roll again` : '';
    return say(view.setup, capitalised(HARM_WORDS[known(purpose.owed[0])].one)) + again;
  }
  const prospect = prospectAwaited(view, aThrow.character, { purpose, throws: [aThrow] });
  if (!prospect) return 'An attempt';
  const pair = pairOf(view.setup, prospect);
  return purpose.kind === 'round' && !prospect.approach.count
    ? `${pair}. The last die sets only your place.`
    : pair;
}
