import {
  checkLetters,
  checkRoom,
  commandsFor,
  distinctIds,
  id,
  itemOf,
  known,
  LIMITS,
  line,
  optionalPassage,
} from '#kernel';
import type { Seat, SeatId, Shapes, Table } from '#kernel';
import { sealNote } from './chat/sealed.ts';
import { documentsOf } from './documents.ts';
import { pictureId } from './pictures.ts';
import { circleOf, FIRST_NARRATOR } from './seats.ts';
import { duringFight } from './spotlight.ts';

const { command } = commandsFor<Shapes>();

const handoutsOf = ({ campaign, state }: Table, seat: SeatId) => [
  ...campaign.handouts,
  ...documentsOf(state, seat).handouts,
];

/** A private handout is for whoever plays a seat, so it goes with the seat. Call this while `from` is still at the table. */
export function passHandouts(table: Table, from: SeatId, heir: Seat): void {
  const { name } = known(table.campaign.seats[from]);
  for (const { to, ...handout } of documentsOf(table.state, from).handouts) {
    const others = known(to).seats.filter((seat) => seat !== from);
    const seats = [...new Set([...others, heir.id])];
    const names = [...new Set(known(to).names.map((old) => (old === name ? heir.name : old)))];
    table.confide(seats, {
      type: 'handoutSlipped',
      handout: { ...handout, to: { seats, names } },
      untold: true,
    });
    table.confide([from], { type: 'slippedHandoutWithdrawn', handout: handout.id });
  }
}

export const handoutCommands = {
  /** For everyone, including those who join later, and in the spotlight, unless `to` names seats. */
  giveHandout: command(
    'narrator',
    {
      title: line('The title', LIMITS.title),
      text: optionalPassage('The handout', LIMITS.note).default(''),
      picture: pictureId.optional(),
      to: distinctIds(LIMITS.seats).min(1, 'Choose who gets it.').optional(),
    },
    (table, { to, ...fields }) => {
      const handout = { id: table.newId('h'), ...fields };
      const given = handoutsOf(table, table.campaign.narrator);
      checkRoom(given, LIMITS.handouts, 'handouts');
      checkLetters(given, handout, 'handouts');
      if (!to)
        return table.announce({ type: 'handoutGiven', handout, shown: { ...duringFight(table) } });
      const { seats, circle } = circleOf(table, to);
      const copies = Object.values(table.state.documents).flatMap(({ handouts }) => handouts);
      const others = seats.slice(1).map((seat) => ({ ...handout, id: seat }));
      checkLetters([...copies, ...others], handout, 'private handouts', LIMITS.lettersInAllNotes);
      table.confide(seats, {
        type: 'handoutSlipped',
        handout: { ...handout, to: { seats, names: circle.to } },
      });
      sealNote(table, seats, { from: FIRST_NARRATOR, handout: handout.id });
    },
  ),

  withdrawHandout: command('narrator', { handout: id }, (table, { handout }) => {
    const { to } = itemOf(handoutsOf(table, table.campaign.narrator), handout, 'handout');
    if (to) table.confide(to.seats, { type: 'slippedHandoutWithdrawn', handout });
    else table.announce({ type: 'handoutWithdrawn', handout });
  }),
};
