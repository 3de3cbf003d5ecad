// How the show tells a result of Twin Dice.
import { capitalised, entryIn, say, type LedgerEntry, type Worded } from '@riposte/engine';
import {
  aimOf,
  chanceOf,
  facesTakenBy,
  HARM_WORDS,
  inRange,
  KINDS,
  OUTCOME_WORDS,
  rangeOf,
  reasonOf,
  rowName,
  succeeds,
  successesIn,
  successesNeeded,
} from '@riposte/engine/systems/twin-dice';
import type {
  Attempt,
  Entry,
  Harm,
  Kind,
  TwinDice,
  TwinDiceView,
} from '@riposte/engine/systems/twin-dice';
import type { Hand, Moment, Teller } from '$lib/show/moment.ts';
import { joined, percent } from '$lib/ui/text.ts';
import { effectOf } from './harm/harm.ts';

const TONES = { failure: 'bad', success: 'good', critical: 'great' } as const;

/** What an attempt on someone else comes to, with # for their name. */
const DEEDS = {
  wound: { failure: 'misses #', success: 'hits #', critical: 'lands a critical hit on #' },
  stress: { failure: 'cannot shake #', success: 'rattles #', critical: 'shakes # to the core' },
  defend: { failure: 'cannot cover #', success: 'covers #', critical: 'covers # perfectly' },
};

function handOf(setup: Worded, attempt: Attempt | Entry, kind: Kind): Hand {
  const [hand, faces] = [attempt[kind], attempt.faces[kind]];
  const hits = faces.filter((face) => succeeds(hand, face));
  const scratched = faces.filter((face) => inRange(hand.row, face) && !hits.includes(face));
  const miss = scratched.length
    ? `In range, but ${scratched[0]} is ${say(setup, HARM_WORDS[kind].marked)}`
    : 'Out of range';
  return {
    dice: faces.map((face) => ({
      sides: hand.sides,
      face,
      mark: hits.includes(face) ? 'hit' : scratched.includes(face) ? 'scratched' : 'miss',
    })),
    label: `${capitalised(rowName(setup, hand.row))} ${rangeOf(hand.row)}`,
    note: hits.length
      ? `✓ ${faces.length > 1 ? `${hits.length} in range` : 'In range'}`
      : `✕ ${miss}`,
  };
}

function attemptMoment(setup: Worded, attempt: Attempt | Entry): Moment {
  const { who, words, faces, outcome, entered } = attempt;
  const hands = KINDS.filter((kind) => faces[kind].length).map((kind) =>
    handOf(setup, attempt, kind),
  );
  const needed = successesNeeded(attempt);
  return {
    sides: [{ who, words, hands, isStill: entered }],
    verdict: `${who.name} ${OUTCOME_WORDS[outcome].event}`,
    tone: TONES[outcome],
    reason: joined([
      `${successesIn(attempt, faces)} of ${faces.action.length + faces.approach.length} dice`,
      needed > 1 && `${needed} needed`,
      `the odds were ${percent(chanceOf(attempt))}`,
      entered && 'real dice',
    ]),
  };
}

/** An attempt as the narrator reads it out, face to face with its target. */
function readMoment(setup: Worded, { reading, ...entry }: Entry): Moment | undefined {
  const { who, intent, words } = entry;
  if (!reading || reading.kind === 'lapsed') return undefined;
  const target = reading.kind === 'read' ? reading.target : entry.target;
  const moment = attemptMoment(setup, { ...entry, reading });
  const aim = capitalised(aimOf(who, intent, target));
  const other = target && target.id !== who.id ? [{ who: target }] : [];
  if (reading.kind === 'read') {
    const deed = other[0] && intent !== 'other' && DEEDS[intent][entry.outcome];
    return {
      ...moment,
      ...(deed && { verdict: `${who.name} ${deed.split('#').join(target?.name)}` }),
      about: words,
      sides: [{ ...moment.sides[0], who, words: aim }, ...other],
    };
  }
  const verdict = `${who.name}'s attempt is prevented`;
  return { sides: [{ who, words: aim }, ...other], verdict, reason: reasonOf(setup, reading) };
}

function harmMoment(harm: LedgerEntry<Harm>, { play, setup }: TwinDiceView): Moment {
  const { who, words, entered } = harm;
  const taken = facesTakenBy(harm);
  const hands = KINDS.filter((kind) => taken[kind].length).map((kind): Hand => {
    const sides = play.characters[who.id]?.dice[kind] ?? 0;
    return {
      dice: taken[kind].map((face) => ({ sides, face, mark: 'scratched' })),
      label: say(setup, capitalised(HARM_WORDS[kind][taken[kind].length > 1 ? 'many' : 'one'])),
    };
  });
  const sides = [{ who, words, hands, isStill: Boolean(entered) }];
  return { sides, verdict: effectOf(setup, harm), tone: 'bad' };
}

export const teller: Teller<TwinDice> = {
  result: (result, view) =>
    result.kind === 'harm'
      ? harmMoment({ effects: [], ...result }, view)
      : attemptMoment(view.setup, result),

  event(event, { view, events }) {
    if (event.type === 'attemptDeclared' && event.declaration) return { cue: 'seal' };
    if (event.type === 'roundListed') return { cue: 'dice' };
    if (event.type === 'entryRead')
      return { moment: readMoment(view.setup, { ...event.entry, reading: event.reading }) };
    if (event.type !== 'faceScratched') return undefined;

    const { who, sides, face } = event;
    const blow = { character: who.id, harm: 1 };
    const harm = entryIn(view.play, event.harm);
    if (events.some(({ type }) => type === 'entryRead'))
      return { blow: { ...blow, dice: [{ sides, face, mark: 'scratched' }] } };
    // Harm from the world is told as it is recorded. With real dice it is scratched later.
    const isTold = events.some((other) => other.type === 'resultRecorded' && !other.untold);
    const isFirst = events.find(({ type }) => type === 'faceScratched') === event;
    return { blow, moment: isFirst && !isTold && harm ? teller.result(harm, view) : undefined };
  },
};
