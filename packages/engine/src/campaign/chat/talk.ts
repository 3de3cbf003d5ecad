import * as z from 'zod';
import { commandsFor, distinctIds, id, known, LIMITS, optionalLine, passage } from '#kernel';
import { maySee, refuse } from '#kernel';
import type { Audience, Shapes, Table, Whose } from '#kernel';
import { evaluate, facesFrom } from '../../dice/evaluate.ts';
import { parseNotation } from '../../dice/notation.ts';
import { actingSeat, requireOwnCharacter } from '../actors.ts';
import { messageIn } from './messages.ts';
import { sealNote, unsealNote } from './sealed.ts';
import { neutralWith } from '../people/neutrals.ts';
import { circleOf, FIRST_NARRATOR } from '../seats.ts';

const { command } = commandsFor<Shapes>();

const voice = {
  /** A character to speak as or, for the narrator, a neutral or the person in the spotlight. */
  as: id.optional(),
  /** The seats that hear it besides the sender. Everyone, if left out. */
  to: z.optional(distinctIds(LIMITS.seats)),
};

/** Speech in character shows whose it is, so that nobody can pass for someone else. */
function speaker(table: Table, character?: string) {
  const person = table.byNarrator ? FIRST_NARRATOR : actingSeat(table).name;
  if (!character) return { name: person };
  const { spotlight } = table.campaign;
  if (table.byNarrator && spotlight?.kind === 'person' && spotlight.id === character)
    return {
      name: spotlight.name,
      player: person,
      ...(spotlight.character && { character: spotlight.character }),
      ...(spotlight.face && { face: spotlight.face }),
    };
  const neutral = table.byNarrator && neutralWith(table, character);
  if (neutral)
    return {
      name: neutral.name,
      player: person,
      character,
      ...(neutral.face && { face: neutral.face }),
    };
  return { name: requireOwnCharacter(table, character).name, player: person, character };
}

/** A message that the sender can see. Any other reads as missing, so that nobody can probe for whispers. */
export function recalledMessage({ campaign, context }: Table, seq: number) {
  const found = context.recalled?.seq === seq && messageIn(context.recalled);
  if (!found || !maySee(campaign, known(context.actor), found[0]))
    refuse('That message is no longer there.', 'expired');
  const [audience, message] = found;
  return { audience, message, isOwn: message.seat === context.actor };
}

/** Whoever saw the message sees the change, and nobody else. */
function tellChange(
  table: Table,
  audience: Audience,
  change: { message: number; text?: string; from?: string },
): void {
  if (audience === 'everyone') table.announce({ type: 'messageChanged', ...change });
  else table.confide(audience, { type: 'whisperChanged', ...change });
  if (change.text === undefined && table.campaign.stars?.includes(change.message))
    table.announce({ type: 'messageStarred', message: change.message, on: false });
  if (change.text === undefined && typeof audience !== 'string')
    unsealNote(table, [...audience], change.message);
}

/** Gives the total. `labelOf` says what it means, such as a row of a table. */
export function rollFor(
  table: Table,
  { notation, as, to }: { notation: string; as?: string; to?: string[] },
  labelOf?: (total: number, faces: number[]) => string,
): number {
  const [parsed, { name, ...player }, hidden] = [
    parseNotation(notation),
    speaker(table, as),
    to && circleOf(table, to),
  ];
  // One draw, however many dice explode: a count of draws would give a hidden roll away.
  const draw = { number: table.state.draws + 1, dice: [] as number[], faces: [] as number[] };
  const rolled = evaluate(
    parsed,
    facesFrom((sides) => {
      const face = known(table.context.dice.roll([sides])[0]);
      draw.dice.push(sides);
      draw.faces.push(face);
      return face;
    }),
  );
  const roll = labelOf ? { ...rolled, label: labelOf(rolled.total, draw.faces) } : rolled;
  const spent = table.context.dice.spendKey?.();
  if (hidden) {
    table.announce({
      type: 'diceHidden',
      number: draw.number,
      by: speaker(table).name,
      ...(spent && { next: spent.next }),
    });
    table.confide(hidden.seats, {
      type: 'rolledInSecret',
      ...hidden.circle,
      from: name,
      ...player,
      roll,
      ...draw,
      ...(spent && { key: spent.key }),
    });
  } else {
    const whose: Whose = [[actingSeat(table).id, draw.dice.length]];
    table.announce({ type: 'diceDrawn', ...draw, whose, ...spent });
    table.announce({ type: 'rolledOpenly', name, ...player, roll });
  }
  return roll.total;
}

const words = passage('Your message');
const earlier = z.int().min(1);

export const talkCommands = {
  say: command(
    'seated',
    { text: words, emote: z.boolean().optional(), ...voice },
    (table, { text, emote, as, to }) => {
      const { name, ...player } = speaker(table, as);
      const message = { ...player, seat: actingSeat(table).id, text, ...(emote && { emote }) };
      if (!to) return table.announce({ type: 'said', name, ...message });
      const { seats, circle } = circleOf(table, to);
      table.confide(seats, { type: 'whispered', ...circle, from: name, ...message });
      const { player: person = name } = message;
      sealNote(table, seats, { from: person });
    },
  ),

  editMessage: command('seated', { message: earlier, text: words }, (table, change) => {
    const { audience, message, isOwn } = recalledMessage(table, change.message);
    if (!isOwn) refuse('Only its sender can edit a message.', 'forbidden');
    if (change.text !== message.text) tellChange(table, audience, change);
  }),

  takeBackMessage: command('seated', { message: earlier }, (table, change) => {
    const { audience, message, isOwn } = recalledMessage(table, change.message);
    if (isOwn) return tellChange(table, audience, change);
    if (!table.byNarrator)
      refuse('Only its sender or the narrator can take back a message.', 'forbidden');
    const from = message.player ?? (message.type === 'said' ? message.name : message.from);
    tellChange(table, audience, { ...change, from });
  }),

  rollNotation: command(
    'seated',
    { notation: optionalLine('The roll', LIMITS.passage), ...voice },
    (table, fields) => void rollFor(table, fields),
  ),
};
