// The ways in which someone comes to hold a seat.
import * as z from 'zod';
import { commandsFor, distinctName, id, itemOf, LIMITS, refuse } from '#kernel';
import type { Seat, SeatId, Shapes, Table } from '#kernel';
import { documentsOf } from './documents.ts';
import { passHandouts } from './handouts.ts';
import { addNote } from './notes.ts';
import {
  campaignName,
  FIRST_NARRATOR,
  handChair,
  personName,
  playerSeat,
  seatOf,
} from './seats.ts';

const { command } = commandsFor<Shapes>();

const arriving = z.object({
  seat: id,
  name: personName,
  claims: id.optional(),
  watching: z.boolean().optional(),
});

/** The seat that someone at the door would get. */
function atTheDoor(
  table: Table,
  { seat, name, claims, watching }: z.output<typeof arriving>,
): Seat {
  const { seats, door } = table.campaign;
  if (seats[seat]) refuse('You already have a seat here.', 'expired');
  if (watching && !door.spectators) refuse('This table does not admit spectators.', 'forbidden');
  const claim = watching ? { watching } : claims && { claims: playerSeat(table, claims).id };
  return { id: seat, name, ...claim };
}

const removedSeat = ({ campaign }: Table, seat: SeatId) =>
  campaign.removed.find(({ id }) => id === seat);

/** Tells someone who asks for a seat from whoever has it, until the narrator answers. */
const RETURNING = ' (returning)';

const freeName = ({ campaign }: Table, wanted: string, own?: SeatId) =>
  distinctName(wanted, [
    ...Object.values(campaign.seats).filter(({ id }) => id !== own),
    { name: FIRST_NARRATOR },
  ]);

function sitDown(table: Table, seat: Seat): void {
  if (Object.keys(table.campaign.seats).length >= LIMITS.seats)
    refuse(`This table is full: it seats ${LIMITS.seats}.`, 'limit');
  const isNamesake = seat.claims && freeName(table, seat.name) !== seat.name;
  const fits = seat.name.length + RETURNING.length <= LIMITS.name;
  const name = freeName(table, isNamesake && fits ? seat.name + RETURNING : seat.name);
  table.announce({ type: 'seatTaken', seat: { ...seat, name } });
}

export const joiningCommands = {
  takeSeat: command('server', arriving.shape, (table, fields) => {
    const seat = atTheDoor(table, fields);
    if (table.campaign.door.locked)
      refuse('This table is locked. Ask the narrator to unlock it.', 'forbidden');
    if (removedSeat(table, seat.id)) refuse('Only the narrator can let you back in.', 'forbidden');
    sitDown(table, seat);
  }),

  /** Also at a locked table, since the narrator answers each. */
  askToReturn: command('server', arriving.shape, (table, fields) => {
    const seat = atTheDoor(table, fields);
    if (table.campaign.asking.length >= LIMITS.seats)
      refuse('Too many people are waiting for the narrator. Try again later.', 'limit');
    const was = removedSeat(table, seat.id)?.name;
    table.announce({ type: 'returnAsked', seat: { ...seat, ...(was && { was }) } });
  }),

  answerReturn: command(
    'narrator',
    { seat: id, accept: z.boolean() },
    (table, { seat, accept }) => {
      const { was, ...asker } = itemOf(table.campaign.asking, seat, 'request');
      if (!accept) return table.announce({ type: 'returnDeclined', seat });
      const played = asker.watching ? [] : (removedSeat(table, seat)?.characters ?? []);
      sitDown(table, asker);
      for (const character of played) {
        if (character in table.play.characters && !table.campaign.players[character])
          table.announce({ type: 'characterSeated', character, seat });
      }
    },
  ),

  /** G6: the newcomer keeps their own id, and so gets none of the old seat's notes or whispers. */
  answerSeatClaim: command(
    'narrator',
    { seat: id, accept: z.boolean() },
    (table, { seat, accept }) => {
      const { name, claims } = seatOf(table, seat);
      if (!claims) refuse(`${name} is not asking for a seat.`, 'expired');
      if (!accept) {
        const own = freeName(table, name.replace(RETURNING, ''), seat);
        return table.announce({ type: 'seatClaimDeclined', seat, name: own });
      }
      const old = playerSeat(table, claims);
      passHandouts(table, claims, { id: seat, name: old.name });
      table.announce({ type: 'seatHandedBack', from: claims, to: seat, name: old.name });
    },
  ),

  /** Signing in has shown that two seats are one person's. */
  mergeSeats: command('server', { from: id, to: id }, (table, seats) => {
    const [from, to] = [playerSeat(table, seats.from), seatOf(table, seats.to)];
    if (from === to) refuse('That is one seat.');
    for (const note of documentsOf(table.state, from.id).notes) {
      table.confide([from.id], { type: 'noteRemoved', note: note.id });
      addNote(table, to.id, note);
    }
    passHandouts(table, from.id, to);
    table.announce({ type: 'seatsMerged', from, to });
  }),

  /** Makes a campaign playable from what one seat could see of it. That seat becomes the narrator. */
  reopenCopy: command('server', { seat: id, name: campaignName }, (table, { seat, name }) => {
    const unclaimed = Object.keys(table.campaign.seats).filter((other) => other !== seat);
    table.announce({ type: 'copyOpened', name, unclaimed });
    if (seat !== table.campaign.narrator) handChair(table, seat);
    // Whatever is being timed gets its whole time again.
    if (table.state.clock) table.announce({ type: 'clockSet', clock: null });
    table.confide('server', { type: 'secretsReopened' });
    table.system.secretsLost?.(table);
    table.stopUndo();
  }),
};
