import { z } from 'zod';
import { commandsFor } from '../kernel/command.ts';
import { id, line } from '../kernel/fields.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Table } from '../kernel/table.ts';
import type { SeatId, Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { actingSeat, found } from './cast.ts';
import { distinctName, FORMER_NARRATOR } from './names.ts';
import type { Circle } from './papers.ts';
import type { Seat } from './state.ts';

export const campaignName = line('The campaign name', LIMITS.title);
export const personName = line('Your name', LIMITS.name);

function seatOf(table: Table, seat: SeatId): Seat {
  return table.campaign.seats[seat] ?? refuse('That person is no longer at the table.', 'expired');
}

function playerSeat(table: Table, seat: SeatId): Seat {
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

const FIRST_NARRATOR = 'Narrator';
const othersThan = (table: Table, seat: SeatId) =>
  Object.values(table.campaign.seats).filter(({ id }) => id !== seat);

/** What is addressed to the narrator follows the chair. Notes and whispers stay with the person. */
export function handChair(table: Table, to: SeatId): void {
  const { id, name } = seatOf(table, table.campaign.narrator);
  const former = {
    id,
    name: name === FIRST_NARRATOR ? distinctName(FORMER_NARRATOR, othersThan(table, id)) : name,
  };
  table.announce({ type: 'chairHanded', to, name: playerSeat(table, to).name, former });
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

  takeSeat: command(
    'server',
    { seat: id, name: personName, claims: id.optional(), watching: z.boolean().optional() },
    (table, { seat, name, claims, watching }) => {
      const seats = Object.values(table.campaign.seats);
      if (table.campaign.seats[seat]) refuse('You already have a seat here.', 'expired');
      if (seats.length >= LIMITS.seats)
        refuse(`This table is full: it seats ${LIMITS.seats}.`, 'limit');
      const { door } = table.campaign;
      if (door.locked) refuse('This table is locked. Ask the narrator to unlock it.', 'forbidden');
      if (watching && !door.spectators)
        refuse('This table does not admit spectators.', 'forbidden');
      const claim = watching ? { watching } : claims && { claims: playerSeat(table, claims).id };
      table.announce({
        type: 'seatTaken',
        seat: {
          id: seat,
          name: distinctName(name, [...seats, { name: FIRST_NARRATOR }]),
          ...claim,
        },
      });
    },
  ),

  /** Hands over the characters only (G6): the newcomer keeps their own id, and so none of the old seat's secrets. */
  answerSeatClaim: command(
    'narrator',
    { seat: id, accept: z.boolean() },
    (table, { seat, accept }) => {
      const { name, claims } = seatOf(table, seat);
      if (!claims) refuse(`${name} is not asking for a seat.`, 'expired');
      table.announce(
        accept
          ? { type: 'seatHandedBack', from: claims, to: seat, name: playerSeat(table, claims).name }
          : { type: 'seatClaimDeclined', seat, name },
      );
    },
  ),

  removeSeat: command('narrator', { seat: id }, (table, { seat }) => {
    table.announce({ type: 'seatRemoved', seat, name: playerSeat(table, seat).name });
  }),

  handCharacter: command('narrator', { character: id, seat: id }, (table, { character, seat }) => {
    const { name } = found(table.system.cast(table.play), character);
    if (seatOf(table, seat).watching)
      refuse('A spectator cannot have a character. Let them play first.');
    const to = seat === table.campaign.narrator ? 'the narrator' : seatOf(table, seat).name;
    table.announce({
      type: 'characterSeated',
      character,
      seat,
      handedOver: { character: name, to },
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

  handChair: command('narrator', { seat: id }, (table, { seat }) => handChair(table, seat)),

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

  setRealDice: command('narrator', { on: z.boolean() }, (table, { on }) => {
    table.announce({ type: 'realDiceSet', on });
  }),
};
