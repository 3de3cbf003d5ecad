import type { ViewDefinition } from '#assembly';
import { isFriend } from '#cast';
import { heading, listed, note, override, phrases, resultLine, type StoryLine } from '#kernel';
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

const rolledLine = (attempt: Attempt | Entry, text: string) =>
  resultLine(text, {
    who: attempt.who,
    lead: phrases(attempt.words, pairOf(attempt)).join(' · '),
    dice: KINDS.flatMap((of) =>
      attempt.faces[of].map((face) => ({ sides: attempt[of].sides, face })),
    ),
  });

export function describeResult(result: TwinDiceResult): StoryLine {
  const { who } = result;
  if (result.kind === 'harm') {
    const harm = harmOf(result.amount);
    if (result.cause) return resultLine(`An attempt deals ${harm} to ${who.name}.`, { who });
    return override(
      `The narrator gives ${harm} to ${who.name}${result.words && `: ${result.words}`}.`,
    );
  }
  const outcome = OUTCOME_WORDS[result.outcome].event;
  if (result.kind === 'attempt') return rolledLine(result, `${who.name} ${outcome}.`);
  const { intent, target } = result;
  const reading = result.reading ?? { kind: 'read', target };
  if (reading.kind === 'read')
    return rolledLine(result, `${who.name} ${aimOf(who, intent, reading.target)} and ${outcome}.`);
  const reason = reasonOf(reading);
  return rolledLine(result, `${who.name}'s attempt is prevented${reason && `: ${reason}`}.`);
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
  requestMade({ request }) {
    const text =
      request.kind === 'proposal' ? `${request.title}\n${request.text}`.trim() : request.words;
    return text ? { kind: 'action', lead: wishOf(request), text } : note(`${wishOf(request)}.`);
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
  entryRead: ({ entry, reading }) => describeResult({ ...entry, reading }),
  entryReopened: ({ who, onlyLapsed }) =>
    onlyLapsed ? undefined : override(`The narrator goes back to ${who.name}'s attempt.`),
  faceScratched: ({ harm, who, kind, sides, face, repeats }) =>
    resultLine(
      `${who.name} takes ${kind === 'action' ? 'a ' : ''}${HARM_WORDS[kind].one} on ${face}.`,
      {
        ...(repeats.length > 0 && {
          lead: `Already scratched, so rolled again: ${repeats.join(', ')}`,
        }),
        dice: [{ sides, face }],
        ...(isFriend(who) && {
          recap: 'wounds',
          result: harm,
          befalls: [`is ${HARM_WORDS[kind].marked}`, who.name],
        }),
      },
    ),
  characterFell: ({ harm, who, fate }) =>
    resultLine(`${who.name} ${FATE_WORDS[fate].event}.`, {
      recap: 'wounds',
      result: harm,
      befalls: [FATE_WORDS[fate].event, who.name],
    }),
  downtimeStarted: ({ span }) => heading(`Downtime: ${spanOf(span)}`, { recap: 'scenes' }),
  downtimeEnded: ({ span }) => resultLine(`The downtime ends after ${spanOf(span)}.`),
};
