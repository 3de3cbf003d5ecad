import { note, resultLine, type EventOf, type Wording } from '#kernel';
import type { peopleEvents } from './events.ts';

export const peopleStory: Wording<EventOf<typeof peopleEvents>> = {
  metWritten({ entry: { id, kind, name, about, face, standing }, news }) {
    if (!news) return;
    const told = {
      meeting: `The party ${standing ? 'learns of' : 'meets'} ${name}.${about ? ` ${about}` : ''}`,
      secret: `The truth about ${name}: ${news.text}`,
      standing: `Standing with ${name}: ${standing}.`,
      membership: `${name} belongs to ${news.text}.`,
      side: `${name} is now ${kind === 'foe' ? 'a ' : kind === 'ally' ? 'an ' : ''}${kind}.`,
    };
    return note(told[news.of], {
      recap: 'met',
      ...(standing && news.of === 'meeting' && { gist: `The party learns of ${name}.` }),
      ...(news.of === 'membership' && { befalls: [`belongs to ${news.text}`, name] }),
      who: face && { id, name, face },
    });
  },
  trialTold: ({ who: { name }, against, outcome }) =>
    resultLine(
      `${name} ${{ failure: 'fails', mixed: 'half succeeds', success: 'succeeds' }[outcome]}${against ? ` against ${against}` : ''}.`,
    ),
};
