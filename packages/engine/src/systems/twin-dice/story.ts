import type { ViewDefinition } from '#assembly';
import { isFriend } from '#cast';
import {
  heading,
  listed,
  note,
  override,
  phrases,
  resultLine,
  say,
  type StoryLine,
  type Worded,
} from '#kernel';
import { KINDS } from './character/character.ts';
import type { Attempt, Entry, Request, TwinDiceResult } from './events.ts';
import type { TwinDice } from './state.ts';
import {
  aimOf,
  FATE_WORDS,
  HARM_WORDS,
  harmOf,
  OUTCOME_WORDS,
  pairOf,
  reasonOf,
  spanOf,
  wishOf,
} from './wording.ts';

const rolledLine = (setup: Worded, attempt: Attempt | Entry, text: string) =>
  resultLine(text, {
    who: attempt.who,
    lead: phrases(attempt.words, pairOf(setup, attempt)).join(' · '),
    dice: KINDS.flatMap((of) =>
      attempt.faces[of].map((face) => ({ sides: attempt[of].sides, face })),
    ),
  });

export function describeResult(result: TwinDiceResult, setup: Worded): StoryLine {
  const { who } = result;
  if (result.kind === 'harm') {
    const harm = harmOf(setup, result.amount);
    if (result.cause) return resultLine(`An attempt deals ${harm} to ${who.name}.`, { who });
    return override(
      `The narrator gives ${harm} to ${who.name}${result.words && `: ${result.words}`}.`,
    );
  }
  const outcome = OUTCOME_WORDS[result.outcome].event;
  if (result.kind === 'attempt') return rolledLine(setup, result, `${who.name} ${outcome}.`);
  const { intent, target } = result;
  const reading = result.reading ?? { kind: 'read', target };
  if (reading.kind === 'read')
    return rolledLine(
      setup,
      result,
      `${who.name} ${aimOf(who, intent, reading.target)} and ${outcome}.`,
    );
  const reason = reasonOf(setup, reading);
  return rolledLine(setup, result, `${who.name}'s attempt is prevented${reason && `: ${reason}`}.`);
}

const subjectOf = (request: Request) =>
  request.kind === 'proposal'
    ? `${request.author}'s proposal`
    : `${request.who.name}'s ${request.kind}`;

export const story: ViewDefinition<TwinDice>['story'] = {
  setupChanged: ({ changes }) =>
    override(
      changes.playersRollAtOnce
        ? 'Players may now roll their own suggestions at once.'
        : 'The narrator confirms each attempt again.',
    ),
  tableReplaced: ({ name }) => override(`The narrator gives ${name} a new attempt table.`),
  requestMade({ request }, setup) {
    const text =
      request.kind === 'proposal' ? `${request.title}\n${request.text}`.trim() : request.words;
    return text
      ? { kind: 'action', lead: wishOf(setup, request), text }
      : note(`${wishOf(setup, request)}.`);
  },
  requestClosed({ request, verdict }) {
    const subject = subjectOf(request);
    switch (verdict) {
      case 'rolled':
        return undefined;
      case 'allowed':
        return resultLine(`${request.who.name} succeeds, with no need to roll.`);
      case 'approved':
        return resultLine(`The narrator approves ${subject}.`);
      case 'accepted':
        return resultLine(`${subject} is now canon.`);
      case 'amended':
        return resultLine(`${subject} is now canon, as the narrator amended it.`);
      case 'declined':
        return override(`The narrator declines ${subject}.`);
      default:
        return note(`${subject} ${verdict === 'lapsed' ? 'lapses' : 'is withdrawn'}.`);
    }
  },
  attemptDeclared({ who, declaration, overruled }) {
    if (!declaration) return note(`${who.name} sits this round out.`);
    const aim = `${who.name} ${aimOf(who, declaration.intent, declaration.target)}.`;
    return overruled
      ? override(`The narrator changes an attempt: ${aim}`)
      : note(`Declared: ${aim}`);
  },
  declarationWithdrawn: ({ who }) => note(`${who.name} thinks again.`),
  // Without the dice that set it, which would give away outcomes that are still to be read.
  roundListed: ({ list }) =>
    note(list.length ? `The order: ${listed(list.map(({ who }) => who.name))}.` : 'Nobody acts.'),
  entryRead: ({ entry, reading }, setup) => describeResult({ ...entry, reading }, setup),
  entryReopened: ({ who, onlyLapsed }) =>
    onlyLapsed ? undefined : override(`The narrator goes back to ${who.name}'s attempt.`),
  faceScratched: ({ harm, who, kind, sides, face, repeats }, setup) =>
    resultLine(
      `${who.name} takes ${say(setup, kind === 'action' ? 'a wound' : 'stress')} on ${face}.`,
      {
        ...(repeats.length > 0 && {
          lead: `Already scratched, so rolled again: ${repeats.join(', ')}`,
        }),
        dice: [{ sides, face }],
        ...(isFriend(who) && {
          recap: 'wounds',
          result: harm,
          befalls: [say(setup, `is ${HARM_WORDS[kind].marked}`), who.name],
        }),
      },
    ),
  characterFell: ({ harm, who, fate }, setup) =>
    resultLine(`${who.name} ${say(setup, FATE_WORDS[fate].event)}.`, {
      recap: 'wounds',
      result: harm,
      befalls: [say(setup, FATE_WORDS[fate].event), who.name],
    }),
  downtimeStarted: ({ span }) => heading(`Downtime: ${spanOf(span)}`, { recap: 'scenes' }),
  downtimeEnded: ({ span }) => resultLine(`The downtime ends after ${spanOf(span)}.`),
};
