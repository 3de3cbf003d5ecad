import { heading, listed, note, override, phrases, type StoryLine, type Wording } from '#kernel';
import type { RolledNotation } from '../dice/evaluate.ts';
import { readingOf } from '../dice/reading.ts';
import type { Circle } from './documents.ts';
import type { CampaignEvent, DocumentEvent } from './events.ts';
import type { Message } from './chat/messages.ts';
import { peopleStory } from './people/story.ts';
import { labelOf, type Scene } from './state.ts';

type Voice = Pick<Extract<CampaignEvent, { type: 'said' }>, 'player' | 'character' | 'face'>;

const rollLine = (who: string, { formula, working, total, label }: RolledNotation): StoryLine => ({
  kind: 'result',
  isTalk: true,
  lead: phrases(`${who} · ${formula}`, working, readingOf(formula)).join('\n'),
  text: label ? `${label}: ${total}` : `Rolls ${total}`,
});

function speakerOf(name: string, player?: string): string {
  if (player === undefined) return name;
  return `${name} (${name === player ? 'in character' : player})`;
}

function voiceOf(name: string, { player, character, face }: Voice): Pick<StoryLine, 'who'> {
  const who = { name, ...(character && { id: character }), ...(face && { face }) };
  return { who: player === undefined ? undefined : who };
}

const circleTold = ({ from, player, to }: Circle & { player?: string }) =>
  `${speakerOf(from, player)}, ${to.length ? `only to ${listed(to)}` : 'to nobody else'}`;

const speech = (lead: string, name: string, { seat, text, emote, edited }: Message): StoryLine => ({
  kind: 'speech',
  lead,
  text,
  message: { seat, ...(emote && { doer: name }), ...(edited && { edited: true }) },
});

/** The narrator steps in openly (G1). One's own message just goes. */
const takenBack = (from?: string, more?: { isPrivate: true }) =>
  from === undefined
    ? undefined
    : override(`The narrator takes back a message from ${from}.`, more);

const sceneLine = ({ title, text, picture }: Scene): StoryLine => ({
  kind: 'scene',
  lead: text,
  text: title,
  picture,
});

export const campaignStory: Wording<CampaignEvent | DocumentEvent> = {
  ...peopleStory,
  said: (said) => ({
    ...speech(speakerOf(said.name, said.player), said.name, said),
    ...voiceOf(said.name, said),
  }),
  whispered: (said) => ({
    ...speech(circleTold(said), said.from, said),
    ...voiceOf(said.from, said),
    isPrivate: true,
  }),
  messageChanged: ({ from }) => takenBack(from),
  whisperChanged: ({ from }) => takenBack(from, { isPrivate: true }),
  rolledOpenly: ({ name, roll, ...voice }) => ({
    ...rollLine(speakerOf(name, voice.player), roll),
    ...voiceOf(name, voice),
  }),
  rolledInSecret: (secret) => ({
    ...rollLine(circleTold(secret), secret.roll),
    ...voiceOf(secret.from, secret),
    isPrivate: true,
  }),
  handoutGiven: ({ handout }) => ({
    kind: 'speech',
    lead: 'A handout, kept in the journal',
    text: handout.title,
  }),
  handoutSlipped: ({ handout }) => ({
    kind: 'speech',
    lead: `A handout for ${listed(handout.to.names)} alone, kept in the journal`,
    text: handout.title,
    isPrivate: true,
  }),
  spotlightSet: ({ spotlight: shown }) =>
    shown.kind === 'handout'
      ? note(`The narrator shows a handout again: ${shown.title}`)
      : note(`In the spotlight: ${shown.name}.${shown.text && ` ${shown.text}`}`),
  progressSet: ({ progress: { title, filled, segments } }) =>
    note(`${title}: ${filled === segments ? 'the clock is full' : `${filled} of ${segments}`}.`),
  campaignRenamed: ({ name }) => note(`The campaign is now called ${name}.`),
  copyOpened: () =>
    note('The campaign goes on from a copy. Players can ask for their seats from the invite link.'),
  seatChanged({ seat, was }) {
    if (seat.name !== was.name) return note(`${was.name} is now called ${seat.name}.`);
    return override(`${seat.name} now ${seat.watching ? 'watches' : 'plays'}.`);
  },
  chairHanded: ({ name }) => override(`${name} takes the narrator's chair.`),
  doorSet: ({ changes: { locked } }) =>
    locked === undefined
      ? undefined
      : note(`The narrator ${locked ? 'locks' : 'unlocks'} the table.`),
  topicAdded: () => note('Someone has added to the list of topics to avoid.'),
  topicRemoved: () => override('The narrator takes a topic off the list of those to avoid.'),
  campaignFounded: ({ name }) => note(`${name} begins.`),
  seatTaken: ({ seat }) =>
    note(
      seat.claims
        ? `${seat.name} arrives and asks for an old seat back.`
        : `${seat.name} ${seat.watching ? 'comes to watch' : 'joins the table'}.`,
    ),
  seatRemoved: ({ name }) => override(`The narrator removes ${name} from the table.`),
  seatsMerged: ({ from, to }) => note(`${from.name} signs in, and carries on as ${to.name}.`),
  seatHandedBack: ({ name }) => override(`The narrator hands ${name} their seat back.`),
  seatClaimDeclined: ({ name }) => override(`The narrator seats ${name} as a new player.`),
  characterSeated: ({ handedOver }) =>
    handedOver &&
    override(`${handedOver.character} is now played by ${handedOver.to ?? 'the narrator'}.`),
  tablePaused: () => override('Someone has paused the table.'),
  tableResumed: () => override('Play resumes.'),
  settingChosen: ({ setting, isEdit }) =>
    override(isEdit ? 'The narrator edits the setting.' : `The setting is now ${setting.name}.`),
  realDiceSet: ({ on }) =>
    override(
      on
        ? 'Players may now roll real dice and enter the faces.'
        : 'The server rolls all dice again.',
    ),
  sceneStarted: ({ scene }) => ({ ...sceneLine(scene), recap: 'scenes' }),
  sceneChanged: ({ scene }) => sceneLine(scene),
  sceneEnded: ({ title }) => note(`The scene ends: ${title}.`),
  sessionStarted: ({ number }) => heading(`Session ${number}`),
  sessionEnded: ({ number }) => note(`Session ${number} ends.`),
  sessionRemoved: ({ number }) => override(`The narrator strikes out session ${number}.`),
  recapWritten: ({ number }) => note(`The narrator changes the recap of session ${number}.`),
  entryWritten({ entry }) {
    const { id, revision, author, label, about, title } = entry;
    if (revision > 1) return note(`The journal is amended: ${title}`);
    const kind = label ? ` (${phrases(labelOf(entry), about?.name).join(', ')})` : '';
    return note(`${author} adds to the journal${kind}: ${title}`, { recap: 'canon', entry: id });
  },
  entryRemoved: ({ by, title }) => note(`${by} takes an entry out of the journal: ${title}`),
};
