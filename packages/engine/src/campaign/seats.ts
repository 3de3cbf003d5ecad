import { z } from 'zod';
import { commandsFor } from '../kernel/command.ts';
import { id, line } from '../kernel/fields.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Table } from '../kernel/table.ts';
import type { SeatId, Shapes } from '../kernel/types.ts';
import { LIMITS } from '../limits.ts';
import { found } from './cast.ts';
import { distinctName } from './names.ts';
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

const { command } = commandsFor<Shapes>();

export const seatCommands = {
  foundCampaign: command(
    'server',
    { name: campaignName, narrator: id },
    (table, { name, narrator }) => {
      if (table.campaign.narrator) refuse('This campaign has already begun.');
      table.announce({
        type: 'campaignFounded',
        name,
        narrator: { id: narrator, name: 'Narrator' },
      });
    },
  ),

  takeSeat: command(
    'server',
    { seat: id, name: personName, claims: id.optional() },
    (table, { seat, name, claims }) => {
      const seats = Object.values(table.campaign.seats);
      if (table.campaign.seats[seat]) refuse('You already have a seat here.', 'expired');
      if (seats.length >= LIMITS.seats)
        refuse(`This table is full: it seats ${LIMITS.seats}.`, 'limit');
      const claim = claims && { claims: playerSeat(table, claims).id };
      table.announce({
        type: 'seatTaken',
        seat: { id: seat, name: distinctName(name, seats), ...claim },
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
          ? { type: 'seatHandedBack', from: claims, to: seat, name: seatOf(table, claims).name }
          : { type: 'seatClaimDeclined', seat, name },
      );
    },
  ),

  removeSeat: command('narrator', { seat: id }, (table, { seat }) => {
    table.announce({ type: 'seatRemoved', seat, name: playerSeat(table, seat).name });
  }),

  handCharacter: command('narrator', { character: id, seat: id }, (table, { character, seat }) => {
    const { name } = found(table.system.cast(table.play), character);
    const to = seat === table.campaign.narrator ? 'the narrator' : seatOf(table, seat).name;
    table.announce({
      type: 'characterSeated',
      character,
      seat,
      handedOver: { character: name, to },
    });
  }),

  setRealDice: command('narrator', { on: z.boolean() }, (table, { on }) => {
    table.announce({ type: 'realDiceSet', on });
  }),
};
