// Phrases that the story and the screens share.
import type { EditWording, Who } from '#cast';
import { capitalised, known, listed, type Throw } from '#kernel';
import { KINDS, TRAITS, twin } from './character/character.ts';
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

export const rangeOf = ({ from, to }: Row) => (from === to ? `${from}` : `${from}–${to}`);

export const traitsOf = ({ dice }: Pick<Character, 'dice'>) =>
  KINDS.map((kind) => TRAITS[kind][dice[kind]]).join(', ');

/** "Finesse, bold · harder" */
export function pairOf(prospect: Prospect): string {
  const names = KINDS.flatMap((kind) => (prospect[kind].count ? prospect[kind].row.name : []));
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
export const harmOf = (amount: Twin<number>) =>
  listed(
    KINDS.filter((kind) => amount[kind]).map(
      (kind) => `${amount[kind]} ${HARM_WORDS[kind][amount[kind] === 1 ? 'one' : 'many']}`,
    ),
  );

/** "wounds 3 and 5, stress 2" */
export const scratchesOf = (faces: Twin<number[]>) =>
  KINDS.filter((kind) => faces[kind].length)
    .map((kind) => {
      const word = HARM_WORDS[kind][faces[kind].length === 1 ? 'one' : 'many'];
      return `${word} on ${listed(faces[kind].toSorted((a, b) => a - b).map(String))}`;
    })
    .join(', ');

export const spanOf = ({ count, unit }: Span) => `${count} ${unit}${count === 1 ? '' : 's'}`;

/** "Wren wants to train" */
export function wishOf(request: Request): string {
  const { name } = request.who;
  if (request.kind === 'proposal') return `${request.author} proposes`;
  if (request.kind === 'attempt') return `${name} wants to try something`;
  const { activity, change } = request;
  const aim = change && ` to be ${TRAITS[change.kind][change.sides]} (d${change.sides})`;
  return `${name} wants to ${ACTIVITY_WORDS[activity]}${aim ?? ''}`;
}

export const absenceOf = ({ name, fate }: Absent) =>
  fate ? `${name} is ${FATE_WORDS[fate].state}` : `${name} has left the fight`;

export const reasonOf = ({ reason, absent }: Exclude<Reading, { kind: 'read' }>) =>
  absent ? absenceOf(absent) : reason;

const onlyIn = <Item>(one: Item[], other: Item[]) => one.filter((item) => !other.includes(item));

export const editWording: EditWording<TwinDice> = {
  dice: (now, was) =>
    KINDS.map(
      (kind) => now[kind] !== was[kind] && `${kind} die from d${was[kind]} to d${now[kind]}`,
    ),
  scratched(now, was) {
    const taken = scratchesOf(twin((kind) => onlyIn(now[kind], was[kind])));
    const healed = scratchesOf(twin((kind) => onlyIn(was[kind], now[kind])));
    return [taken && `takes ${taken}`, healed && `recovers from ${healed}`];
  },
  harmLimit: (now) => `harm limit ${now ?? 'removed'}`,
  fate: (now) => (now ? `now ${FATE_WORDS[now].state}` : 'back in play'),
};

export function describeThrow(view: TwinDiceView, purpose: Purpose, aThrow: Throw): string {
  if (purpose.kind === 'harm') {
    const repeat = purpose.repeats.at(-1);
    const again = repeat ? `: ${repeat} is already scratched, so roll again` : '';
    return capitalised(HARM_WORDS[known(purpose.owed[0])].one) + again;
  }
  const prospect = prospectAwaited(view, aThrow.character, { purpose, throws: [aThrow] });
  if (!prospect) return 'An attempt';
  const pair = pairOf(prospect);
  return purpose.kind === 'round' && !prospect.approach.count
    ? `${pair}. The last die sets only your place.`
    : pair;
}
