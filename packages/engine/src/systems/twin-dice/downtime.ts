// Downtime: activities (T11) and proposals (T12).
import { z } from 'zod';
import { writeEntry } from '../../campaign/journal.ts';
import { controllerOf } from '../../campaign/state.ts';
import { id, line, optionalLine, optionalPassage, wholeNumber } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { LIMITS } from '../../limits.ts';
import { rowsOf } from './attempt-tables.ts';
import { KINDS, MOST, twin, type Character } from './character.ts';
import { answer, command, faces, sides, twinOf, words } from './fields.ts';
import { able, ask, settle } from './requests.ts';
import { changesTo, checkSheet } from './sheets.ts';
import { ACTIVITIES, TOPICS, UNITS } from './state.ts';
import type { DieChange, Request, TwinDiceTable } from './state.ts';
import { HARM_WORDS, TOPIC_WORDS } from './wording.ts';

function atLeisure(table: TwinDiceTable, character: CharacterId): Character {
  if (!table.play.downtime) refuse('That has to wait for downtime.', 'expired');
  return able(table, character);
}

const trained = (character: Character, change: DieChange | null): Character =>
  change ? { ...character, dice: { ...character.dice, [change.kind]: change.sides } } : character;

const dieChange = z.strictObject({ kind: z.enum(KINDS), sides }).nullable();

export const downtimeCommands = {
  startDowntime: command(
    'narrator',
    { count: wholeNumber('The length of the downtime', 1, MOST.span), unit: z.enum(UNITS) },
    (table, span) => {
      if (table.play.combat) refuse('End the combat first.');
      if (table.play.downtime) refuse('The downtime has already begun.');
      table.announce({ type: 'downtimeStarted', span });
    },
  ),

  endDowntime: command('narrator', {}, (table) => {
    const span = table.play.downtime ?? refuse('The downtime is already over.', 'expired');
    table.announce({ type: 'downtimeEnded', span });
  }),

  planActivity: command(
    'anyone',
    { character: id, activity: z.enum(ACTIVITIES), words, change: dieChange.default(null) },
    (table, { character, ...plan }) => {
      const sheet = atLeisure(table, character);
      if (plan.change && plan.activity !== 'train') refuse('Only training changes a die.');
      // Checking an NPC's table here would tell a player who runs it about its rows.
      if (!sheet.shown) checkSheet(trained(sheet, plan.change), rowsOf(table, sheet));
      ask(table, sheet, { kind: 'activity', ...plan });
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
      const before = able(table, plan.who.id);
      const scratched = twin((kind) => {
        const clean = restore[kind].find((face) => !before.scratched[kind].includes(face));
        if (clean) refuse(`${before.name} has no ${HARM_WORDS[kind].one} on ${clean}.`);
        return before.scratched[kind].filter((face) => !restore[kind].includes(face));
      });
      const character = {
        ...trained(before, change === undefined ? plan.change : change),
        scratched,
        notes: note ? [...before.notes, note] : before.notes,
      };
      checkSheet(character, rowsOf(table, before));
      const changes = changesTo(before, character);
      if (changes.length)
        table.announce({ type: 'sheetChanged', character, by: 'downtime', changes });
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
      ask(table, sheet, { kind: 'proposal', topic, title, text, author, seat });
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
      const label = isAmended ? 'Canon, amended by the narrator' : 'Canon';
      writeEntry(table, { title, text, author: proposal.author, seat: proposal.seat, label });
    },
  ),
};
