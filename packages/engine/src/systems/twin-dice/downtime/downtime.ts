// Downtime: activities (T11) and proposals (T12).
import * as z from 'zod';
import { milestonesLeft } from '#belongings';
import { writeEntry } from '#campaign';
import { editSheet } from '#cast';
import {
  controllerOf,
  id,
  known,
  LIMITS,
  line,
  optionalLine,
  optionalPassage,
  ownWords,
  refuse,
  say,
} from '#kernel';
import type { CharacterId } from '#kernel';
import { rowsOf } from '../character/attempt-tables.ts';
import { twin, type Character } from '../character/character.ts';
import { checkSheet } from '../character/editing.ts';
import { makeRequest, requireAble, settle } from '../checks/requests.ts';
import { answer, command } from '../define-command.ts';
import type { DieChange, Request } from '../events.ts';
import { dieChange, faces, span, twinOf } from '../fields.ts';
import type { TwinDiceTable } from '../state.ts';
import { HARM_WORDS, TOPIC_WORDS } from '../wording.ts';
import { ACTIVITIES, TOPICS } from './kinds.ts';

function atLeisure(table: TwinDiceTable, character: CharacterId): Character {
  if (!table.play.downtime) refuse('That has to wait for downtime.', 'expired');
  return requireAble(table, character);
}

const trained = (character: Character, change: DieChange | null): Character =>
  change ? { ...character, dice: { ...character.dice, [change.kind]: change.sides } } : character;

export const downtimeCommands = {
  startDowntime: command('narrator', span, (table, span) => {
    if (table.play.fight) refuse('End the combat first.');
    if (table.play.downtime) refuse('The downtime has already begun.');
    table.announce({ type: 'downtimeStarted', span });
  }),

  endDowntime: command('narrator', {}, (table) => {
    const span = table.play.downtime ?? refuse('The downtime is already over.', 'expired');
    table.announce({ type: 'downtimeEnded', span });
  }),

  planActivity: command(
    'anyone',
    {
      character: id,
      activity: z.enum(ACTIVITIES),
      words: ownWords,
      change: dieChange.default(null),
    },
    (table, { character, ...plan }) => {
      const sheet = atLeisure(table, character);
      if (plan.change && plan.activity !== 'train') refuse('Only training changes a die.');
      // Checking an NPC's table here would tell a player who runs it about its rows.
      if (!sheet.shown) checkSheet(trained(sheet, plan.change), rowsOf(table, sheet));
      makeRequest(table, sheet, { kind: 'activity', ...plan });
    },
  ),

  /** With no `change`, the die changes as the player asked. */
  approveActivity: answer(
    'narrator',
    ['activity'],
    {
      restore: twinOf(faces).default({ action: [], approach: [] }),
      change: dieChange.optional(),
      note: optionalLine('The note', LIMITS.phrase).default(''),
    },
    (table, { restore, change, note }, prompt) => {
      const plan = settle<'activity'>(table, prompt.request, 'approved');
      const before = requireAble(table, plan.who.id);
      const scratched = twin((kind) => {
        const clean = restore[kind].find((face) => !before.scratched[kind].includes(face));
        if (clean)
          refuse(`${before.name} has no ${say(table.setup, HARM_WORDS[kind].one)} on ${clean}.`);
        return before.scratched[kind].filter((face) => !restore[kind].includes(face));
      });
      const character = {
        ...trained(before, change === undefined ? plan.change : change),
        scratched,
        notes: note ? [...before.notes, note] : before.notes,
      };
      checkSheet(character, rowsOf(table, before));
      editSheet(table, before.id, character, { earned: true });
    },
  ),

  /** A ruling: a milestone is training that needs neither downtime nor approval. */
  trainAtOnce: command(
    'anyone',
    { character: id, change: dieChange.unwrap() },
    (table, { character, change }) => {
      const before = requireAble(table, character);
      const milestones = milestonesLeft(before);
      if (table.play.fight) refuse('That has to wait until the combat is over.');
      // Checking an NPC's table would tell a player who runs it about its rows.
      if (before.shown && !table.byNarrator) refuse('Ask the narrator to train them.', 'forbidden');
      if (before.dice[change.kind] === change.sides)
        refuse(`That die is a d${change.sides} already.`);
      const after = trained(before, change);
      checkSheet(after, rowsOf(table, before));
      editSheet(table, character, { dice: after.dice, milestones }, { earned: true });
    },
  ),

  propose: command(
    'anyone',
    {
      character: id,
      topic: z.enum(TOPICS),
      title: optionalLine('The title', LIMITS.title).default(''),
      text: optionalPassage('The proposal').default(''),
    },
    (table, { character, topic, title, text }) => {
      const sheet = atLeisure(table, character);
      const seat = controllerOf(table.campaign, character);
      const author = known(table.campaign.seats[seat]).name;
      title ||= TOPIC_WORDS[topic].split('#').join(sheet.name);
      makeRequest(table, sheet, { kind: 'proposal', topic, title, text, author, seat });
    },
  ),

  /** A title or text that differs amends the proposal. */
  acceptProposal: answer(
    'narrator',
    ['proposal'],
    {
      title: line('The title', LIMITS.title).optional(),
      text: optionalPassage('The proposal').optional(),
    },
    (table, edits, { request }) => {
      const proposal = table.play.requests.find(({ id }) => id === request) as Request<'proposal'>;
      const { title = proposal.title, text = proposal.text } = edits;
      const isAmended = title !== proposal.title || text !== proposal.text;
      settle(table, request, isAmended ? 'amended' : 'accepted');
      const { author, seat } = proposal;
      writeEntry(table, {
        title,
        text,
        author,
        seat,
        label: 'Canon',
        ...(isAmended && { amended: true }),
      });
    },
  ),
};
