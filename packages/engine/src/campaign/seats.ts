import * as z from 'zod';
import { commandsFor, distinctName, FORMER_NARRATOR, id, LIMITS, line, refuse } from '#kernel';
import type { Seat, SeatId, Shapes, Table } from '#kernel';
import { LOOK_IDS } from '../places/looks.ts';
import { actingSeat, requireCharacter } from './actors.ts';
import type { Circle } from './documents.ts';

export const campaignName = line('The campaign name', LIMITS.title);
export const lookId = z.enum(LOOK_IDS, `The look must be one of ${LOOK_IDS.join(', ')}.`);
export const personName = line('Your name', LIMITS.name);

export function seatOf(table: Table, seat: SeatId): Seat {
  return table.campaign.seats[seat] ?? refuse('That person is no longer at the table.', 'expired');
}

export function playerSeat(table: Table, seat: SeatId): Seat {
  if (seat === table.campaign.narrator) refuse("That is the narrator's seat.");
  return seatOf(table, seat);
}

/** The sender and the seats they name: the audience of a whisper, and how the story words it. */
export function circleOf(table: Table, to: SeatId[]): { seats: SeatId[]; circle: Circle } {
  const sender = actingSeat(table);
  const others = to.filter((seat) => seat !== sender.id).map((seat) => seatOf(table, seat));
  return {
    seats: [sender, ...others].map(({ id }) => id),
    circle: { from: sender.name, to: others.map(({ name }) => name) },
  };
}

export const FIRST_NARRATOR = 'Narrator';
const othersThan = (table: Table, seat: SeatId) =>
  Object.values(table.campaign.seats).filter(({ id }) => id !== seat);

/** What is addressed to the narrator follows the chair. Notes and whispers stay with the person. */
export function handChair(table: Table, to: SeatId): void {
  const { id, name } = seatOf(table, table.campaign.narrator);
  const former = {
    id,
    name: name === FIRST_NARRATOR ? distinctName(FORMER_NARRATOR, othersThan(table, id)) : name,
  };
  const heir = playerSeat(table, to).name;
  const isBack = heir.startsWith(FORMER_NARRATOR);
  table.announce({ type: 'chairHanded', to, name: isBack ? FIRST_NARRATOR : heir, former });
}

const { command } = commandsFor<Shapes>();

export const seatCommands = {
  foundCampaign: command(
    'server',
    { name: campaignName, narrator: id, practice: z.literal(true).optional() },
    (table, { name, narrator, practice }) => {
      if (table.campaign.narrator) refuse('This campaign has already begun.');
      table.announce({
        type: 'campaignFounded',
        name,
        narrator: { id: narrator, name: FIRST_NARRATOR },
        ...(practice && { practice }),
      });
    },
  ),

  removeSeat: command('narrator', { seat: id }, (table, { seat }) => {
    table.announce({ type: 'seatRemoved', seat, name: playerSeat(table, seat).name });
  }),

  handCharacter: command('narrator', { character: id, seat: id }, (table, { character, seat }) => {
    const { name } = requireCharacter(table, character);
    if (seatOf(table, seat).watching)
      refuse('A spectator cannot have a character. Let them play first.');
    const to = seat !== table.campaign.narrator && { to: seatOf(table, seat).name };
    table.announce({
      type: 'characterSeated',
      character,
      seat,
      handedOver: { character: name, ...to },
    });
  }),

  renameSeat: command('seated', { name: personName }, (table, { name }) => {
    const was = actingSeat(table);
    const reserved = table.byNarrator ? [] : [{ name: FIRST_NARRATOR }];
    const seat = { ...was, name: distinctName(name, [...othersThan(table, was.id), ...reserved]) };
    if (seat.name !== was.name) table.announce({ type: 'seatChanged', was, seat });
  }),

  setWatching: command(
    'narrator',
    { seat: id, watching: z.boolean() },
    (table, { seat, watching }) => {
      const was = playerSeat(table, seat);
      table.announce({
        type: 'seatChanged',
        was,
        seat: { id: seat, name: was.name, ...(watching && { watching }) },
      });
    },
  ),

  handChair: command('narrator', { seat: id }, (table, { seat }) => {
    if (table.campaign.unclaimed.includes(seat))
      refuse('Nobody has claimed that seat yet, so nobody would be left to narrate.');
    handChair(table, seat);
  }),

  setDoor: command(
    'narrator',
    {
      locked: z.boolean().optional(),
      spectators: z.boolean().optional(),
      inviteOnScreen: z.boolean().optional(),
    },
    (table, changes) => {
      table.announce({ type: 'doorSet', changes });
    },
  ),

  renameCampaign: command('narrator', { name: campaignName }, (table, { name }) => {
    table.announce({ type: 'campaignRenamed', name });
  }),

  setLook: command('narrator', { look: lookId }, (table, { look }) => {
    table.announce({ type: 'lookSet', look });
  }),

  setRealDice: command('narrator', { on: z.boolean() }, (table, { on }) => {
    table.announce({ type: 'realDiceSet', on });
  }),
};
