import { listed } from '../../campaign/names.ts';
import { note, override } from '../../kernel/lines.ts';
import type { ByType, StoryLine } from '../../kernel/types.ts';
import { endingTold } from '../../campaign/fight-ending.ts';
import { isFriend, KINDS } from './character.ts';
import type { Event } from './events.ts';
import type { Attempt, Request } from './state.ts';
import { aimOf, FATE_WORDS, HARM_WORDS, harmOf, OUTCOME_WORDS, pairOf } from './wording.ts';
import { scratchesOf, spanOf, traitsOf, wishOf } from './wording.ts';

const result = (text: string): StoryLine => ({ kind: 'result', text });
const namesOf = (characters: { name: string }[]) => listed(characters.map(({ name }) => name));

function rolledLine(attempt: Attempt, text: string, kind: StoryLine['kind'] = 'result'): StoryLine {
  return {
    kind,
    lead: [attempt.words, pairOf(attempt)].filter(Boolean).join(' · '),
    text,
    dice: KINDS.flatMap((of) =>
      attempt.faces[of].map((face) => ({ sides: attempt[of].sides, face })),
    ),
  };
}

const subjectOf = (request: Request) =>
  request.kind === 'proposal'
    ? `${request.author}'s proposal`
    : `${request.who.name}'s ${request.kind}`;

export const story: Partial<ByType<Event, [], StoryLine | undefined>> = {
  charactersMade({ characters }) {
    const [first] = characters;
    return first?.role === 'player' && characters.length === 1
      ? note(`${first.name} enters the story: ${traitsOf(first)}.`)
      : note(`The narrator brings in ${namesOf(characters)}.`);
  },
  sheetChanged({ character: { name }, by, changes }) {
    const told = changes.join('; ');
    if (by === 'narrator') return override(`The narrator changes ${name}: ${told}.`);
    return by === 'player' ? note(`${name}: ${told}.`) : result(`${name}: ${told}.`);
  },
  characterRemoved: ({ who }) => override(`The narrator removes ${who.name}.`),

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
        return result(`${request.who.name} succeeds, with no need to roll.`);
      case 'approved':
        return result(`The narrator approves ${subject}.`);
      case 'accepted':
        return result(`${subject} is now canon.`);
      case 'amended':
        return result(`${subject} is now canon, as the narrator amended it.`);
      case 'declined':
        return override(`The narrator declines ${subject}.`);
      default:
        return note(`${subject} ${verdict === 'lapsed' ? 'lapses' : 'is withdrawn'}.`);
    }
  },
  attemptMade: ({ attempt }) =>
    rolledLine(attempt, `${attempt.who.name} ${OUTCOME_WORDS[attempt.outcome].event}.`),
  attemptReread: ({ attempt }) =>
    rolledLine(
      attempt,
      `The narrator reads the dice again: ${attempt.who.name} ${OUTCOME_WORDS[attempt.outcome].event}.`,
      'override',
    ),
  attemptVoided: ({ who }) => override(`The narrator voids ${who.name}'s attempt.`),

  combatStarted: ({ title, fighters }) => ({
    kind: 'heading',
    lead: namesOf(fighters),
    text: title,
  }),
  roundStarted: ({ round }) => ({ kind: 'heading', text: `Round ${round}` }),
  fighterJoined: ({ who }) => note(`${who.name} will join in the next round.`),
  fighterLeft: ({ who }) => override(`The narrator takes ${who.name} out of the fight.`),
  attemptDeclared({ who, declaration, overruled }) {
    if (!declaration) return note(`${who.name} sits this round out.`);
    const aim = `${who.name} ${aimOf(who, declaration.intent, declaration.target)}.`;
    return overruled
      ? override(`The narrator changes an attempt: ${aim}`)
      : note(`Declared: ${aim}`);
  },
  declarationWithdrawn: ({ who }) => note(`${who.name} thinks again.`),
  roundListed: ({ list }) => ({
    ...note(list.length ? `The order: ${namesOf(list.map(({ who }) => who))}.` : 'Nobody acts.'),
    dice: list.map(({ approach, place }) => ({ sides: approach.sides, face: place })),
  }),
  entryRead({ entry, reading }) {
    const { who, intent, outcome } = entry;
    return rolledLine(
      entry,
      reading.kind === 'read'
        ? `${who.name} ${aimOf(who, intent, reading.target)} and ${OUTCOME_WORDS[outcome].event}.`
        : `${who.name}'s attempt is prevented${reading.reason && `: ${reading.reason}`}.`,
    );
  },
  entryReopened: ({ who }) => override(`The narrator goes back to ${who.name}'s attempt.`),
  combatEnded: ({ title, ending }) => ({ ...result(endingTold(title, ending)), recap: 'contests' }),

  harmDealt: ({ harm: { target, amount, attempt, cause } }) =>
    attempt
      ? undefined
      : override(`The narrator gives ${harmOf(amount)} to ${target.name}${cause && `: ${cause}`}.`),
  faceScratched: ({ who, kind, sides, face, repeats }) => ({
    ...result(
      `${who.name} takes ${kind === 'action' ? 'a ' : ''}${HARM_WORDS[kind].one} on ${face}.`,
    ),
    ...(repeats.length > 0 && {
      lead: `Already scratched, so rolled again: ${repeats.join(', ')}`,
    }),
    dice: [{ sides, face }],
    ...(isFriend(who) && { recap: 'wounds' }),
  }),
  characterFell: ({ who, fate }) => ({
    ...result(`${who.name} ${FATE_WORDS[fate].event}.`),
    recap: 'wounds',
  }),
  harmVoided({ harm: { target, faces, fate: fell }, fate }) {
    const harm = scratchesOf(faces) || 'harm';
    const back = fell && !fate ? ` ${target.name} is no longer ${FATE_WORDS[fell].state}.` : '';
    return {
      ...override(`The narrator takes back ${target.name}'s ${harm}.${back}`),
      recap: 'wounds',
    };
  },

  downtimeStarted: ({ span }) => ({
    kind: 'heading',
    text: `Downtime: ${spanOf(span)}`,
    recap: 'scenes',
  }),
  downtimeEnded: ({ span }) => result(`The downtime ends after ${spanOf(span)}.`),
};
