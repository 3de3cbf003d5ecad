// The narrator's hand in a session's recap: the messages that it keeps, and words of their own in its place.
import * as z from 'zod';
import { checkRoom, commandsFor, LIMITS, optionalPassage, refuse, type Shapes } from '#kernel';
import { recalledMessage } from './talk.ts';

const { command } = commandsFor<Shapes>();

export const recapCommands = {
  starMessage: command(
    'narrator',
    { message: z.int().min(1), on: z.boolean() },
    (table, { message, on }) => {
      const { stars = [] } = table.campaign;
      if (stars.includes(message) === on) return;
      if (on) {
        if (recalledMessage(table, message).audience !== 'everyone')
          refuse('Everyone reads the recap, so a whisper cannot go in it.');
        checkRoom(stars, LIMITS.stars, 'starred messages');
      }
      table.announce({ type: 'messageStarred', message, on });
    },
  ),

  /**
   * `from` names the session. With no `text`, its recap is told from the story again. `seen` is the
   * `rewritten` that the writer started from, or 0.
   */
  writeRecap: command(
    'narrator',
    {
      from: z.number(),
      text: optionalPassage('The recap', LIMITS.note)
        .min(1, 'The recap cannot be blank.')
        .optional(),
      seen: z.number().optional(),
    },
    (table, { from, text, seen }) => {
      const { sessions } = table.campaign;
      const number = sessions.findIndex((session) => session.from === from) + 1;
      const { rewritten = 0 } =
        sessions[number - 1] ?? refuse('That session has been removed.', 'expired');
      if (seen !== undefined && seen !== rewritten)
        refuse('That was changed while you were editing it.', 'expired');
      if (text === undefined && !rewritten) return;
      const written = text === undefined ? {} : { text, seq: table.state.seq + 1 };
      table.announce({ type: 'recapWritten', number, ...written });
    },
  ),
};
