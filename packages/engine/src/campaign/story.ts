import type { ByType, StoryLine } from '../kernel/types.ts';
import type { CampaignEvent } from './state.ts';

const note = (text: string): StoryLine => ({ kind: 'note', text });
const override = (text: string): StoryLine => ({ kind: 'override', text });

export const campaignStory: ByType<CampaignEvent, [], StoryLine | undefined> = {
  campaignFounded: ({ name }) => note(`${name} begins.`),
  seatTaken: ({ seat }) =>
    note(
      seat.claims
        ? `${seat.name} arrives and asks for an old seat back.`
        : `${seat.name} joins the table.`,
    ),
  seatRemoved: ({ name }) => override(`The narrator removes ${name} from the table.`),
  seatHandedBack: ({ name }) => override(`The narrator hands ${name} their seat back.`),
  seatClaimDeclined: ({ name }) => override(`The narrator seats ${name} as a new player.`),
  characterSeated: ({ handedOver }) =>
    handedOver && override(`${handedOver.character} is now played by ${handedOver.to}.`),
  said: ({ name, text }) => ({ kind: 'speech', lead: name, text }),
  tablePaused: () => override('Someone has paused the table.'),
  tableResumed: () => override('The narrator resumes play.'),
  realDiceSet: ({ on }) =>
    override(
      on
        ? 'Players may now roll real dice and enter the faces.'
        : 'The server rolls all dice again.',
    ),
  sceneStarted: ({ scene }) => ({ kind: 'heading', lead: scene.text, text: scene.title }),
  sceneEnded: ({ title }) => note(`The scene ends: ${title}.`),
  sessionStarted: ({ number }) => ({ kind: 'heading', text: `Session ${number}` }),
  sessionEnded: ({ number }) => note(`Session ${number} ends.`),
  entryWritten({ entry: { revision, author, label, about, title }, untold }) {
    if (untold) return undefined;
    if (revision > 1) return note(`The journal is amended: ${title}`);
    const heading = label ? ` (${label}${about ? `, ${about.name}` : ''})` : '';
    return note(`${author} adds to the journal${heading}: ${title}`);
  },
  entryRemoved: ({ by, title, untold }) =>
    untold ? undefined : note(`${by} takes an entry out of the journal: ${title}`),
};
