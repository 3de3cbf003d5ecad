import type { RolledNotation } from '../dice/evaluate.ts';
import { note, override } from '../kernel/lines.ts';
import type { ByType, StoryLine } from '../kernel/types.ts';
import { listed } from './names.ts';
import type { Circle, PaperEvent } from './papers.ts';
import type { CampaignEvent } from './state.ts';

const rollLine = (who: string, { formula, working, total, label }: RolledNotation): StoryLine => ({
  kind: 'result',
  lead: `${who} · ${formula}\n${working}`,
  text: label ? `${label}: ${total}` : `Rolls ${total}`,
});

const circleTold = ({ from, to }: Circle) =>
  `${from}, ${to.length ? `only to ${listed(to)}` : 'to nobody else'}`;

export const campaignStory: Partial<ByType<CampaignEvent | PaperEvent, [], StoryLine | undefined>> =
  {
    whispered: (whisper) => ({
      kind: 'speech',
      lead: circleTold(whisper),
      text: whisper.text,
      isPrivate: true,
    }),
    rolledOpenly: ({ name, roll }) => rollLine(name, roll),
    rolledInSecret: (secret) => ({ ...rollLine(circleTold(secret), secret.roll), isPrivate: true }),
    handoutGiven: ({ handout }) => ({
      kind: 'speech',
      lead: 'A handout, kept in the journal',
      text: handout.title,
    }),
    handoutSlipped: ({ handout, untold }) =>
      untold
        ? undefined
        : {
            kind: 'speech',
            lead: `A handout for ${listed(handout.to.names)} alone, kept in the journal`,
            text: handout.title,
            isPrivate: true,
          },
    progressSet: ({ progress: { title, filled, segments } }) =>
      note(`${title}: ${filled === segments ? 'the clock is full' : `${filled} of ${segments}`}.`),
    campaignRenamed: ({ name }) => note(`The campaign is now called ${name}.`),
    copyOpened: () =>
      note(
        'The campaign goes on from a copy. Players can ask for their seats from the invite link.',
      ),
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
      handedOver && override(`${handedOver.character} is now played by ${handedOver.to}.`),
    said: ({ name, text }) => ({ kind: 'speech', lead: name, text }),
    tablePaused: () => override('Someone has paused the table.'),
    tableResumed: () => override('Play resumes.'),
    realDiceSet: ({ on }) =>
      override(
        on
          ? 'Players may now roll real dice and enter the faces.'
          : 'The server rolls all dice again.',
      ),
    sceneStarted: ({ scene }) => ({
      kind: 'scene',
      lead: scene.text,
      text: scene.title,
      picture: scene.picture,
      recap: 'scenes',
    }),
    sceneEnded: ({ title }) => note(`The scene ends: ${title}.`),
    sessionStarted: ({ number }) => ({ kind: 'heading', text: `Session ${number}` }),
    sessionEnded: ({ number }) => note(`Session ${number} ends.`),
    entryWritten({ entry: { revision, author, label, about, title }, untold }) {
      if (untold) return undefined;
      if (revision > 1) return note(`The journal is amended: ${title}`);
      const heading = label ? ` (${label}${about ? `, ${about.name}` : ''})` : '';
      return { ...note(`${author} adds to the journal${heading}: ${title}`), recap: 'canon' };
    },
    entryRemoved: ({ by, title, untold }) =>
      untold ? undefined : note(`${by} takes an entry out of the journal: ${title}`),
  };
