// Keeping stashes. The narrator's copy is the true one, and a player's follows the characters that they run.
import { controllerOf, isSame } from '#kernel';
import type { CharacterId, SeatId, SharedEvent, Table } from '#kernel';
import { sheetOrRemoved } from '../cast/fields.ts';
import { stashesIn, type Stash } from './state.ts';
import type { Dealing } from './view.ts';

/** Never another compartment's, which could be out of date in the middle of a command. */
export const trueStash = ({ state }: Table, character: CharacterId): Stash =>
  stashesIn(state, 'narrator')[character] ?? {};

function withoutEmpties(stash: Stash): Stash | null {
  const parts = Object.entries(stash).filter(([, part]) =>
    typeof part === 'object' ? Object.keys(part).length : part,
  );
  return parts.length ? Object.fromEntries(parts) : null;
}

/** Returns whether that changed anything. */
function write(table: Table, compartment: string, character: CharacterId, wanted: Stash): boolean {
  const stash = withoutEmpties(wanted);
  if (isSame(stash, stashesIn(table.state, compartment)[character] ?? null)) return false;
  const audience = compartment === 'narrator' ? compartment : [compartment];
  table.confide(audience, { type: 'stashKept', character, stash });
  return true;
}

const playersOf = ({ campaign }: Table, characters: CharacterId[]): SeatId[] =>
  [...new Set(characters.map((character) => controllerOf(campaign, character)))].filter(
    (seat) => seat !== campaign.narrator,
  );

const forPlayer = ({ secrets, ...stash }: Stash) => stash;

export function changeStash(table: Table, character: CharacterId, changes: Stash): void {
  const stash = { ...trueStash(table, character), ...changes };
  write(table, 'narrator', character, stash);
  for (const seat of playersOf(table, [character])) write(table, seat, character, forPlayer(stash));
}

export function tellInPrivate(table: Table, dealing: Dealing): void {
  const { who, other = who } = dealing;
  const [event, seats] = [
    { type: 'dealtInPrivate', ...dealing } as const,
    playersOf(table, [who.id, other.id]),
  ];
  table.confide('narrator', event);
  if (seats.length) table.confide(seats, event);
}

const seatsIn = ({ state }: Table) =>
  Object.keys(state.secrets).filter((held) => held !== 'narrator' && held !== 'server');

/** Gives each player the stashes of those they now run, and no others. Returns whether any moved. */
export function shareStashes(table: Table): boolean {
  let hasMoved = false;
  for (const seat of seatsIn(table))
    for (const character of Object.keys(stashesIn(table.state, seat)))
      if (!playersOf(table, [character]).includes(seat))
        hasMoved = write(table, seat, character, {}) || hasMoved;
  for (const [character, stash] of Object.entries(stashesIn(table.state, 'narrator')))
    for (const seat of playersOf(table, [character]))
      hasMoved = write(table, seat, character, forPlayer(stash)) || hasMoved;
  return hasMoved;
}

/** A player's export has their own stashes and none of the narrator's. */
function adoptStashes(table: Table): void {
  for (const seat of seatsIn(table))
    for (const [character, stash] of Object.entries(stashesIn(table.state, seat)))
      if (!stashesIn(table.state, 'narrator')[character])
        write(table, 'narrator', character, stash);
}

const RESEATINGS = new Set([
  'characterSeated',
  'seatRemoved',
  'seatChanged',
  'seatsMerged',
  'seatHandedBack',
  'chairHanded',
  'copyOpened',
]);

export function followSeats(table: Table, { type }: SharedEvent): void {
  if (!RESEATINGS.has(type)) return;
  if (type === 'copyOpened') adoptStashes(table);
  // Undo never changes who plays whom, so it has nothing here to take back.
  if (shareStashes(table)) table.outlastUndo();
}

/** Offers and requests lapse with a character. Their things wait for as long as they can be restored. */
export function tidyStashes(table: Table): void {
  const { play } = table;
  for (const [character, { offers = [] }] of Object.entries(stashesIn(table.state, 'narrator'))) {
    changeStash(table, character, {
      offers: offers.filter(
        ({ from, to }) => from.id in play.characters && to.id in play.characters,
      ),
      ...(!play.characters[character] && { requests: [] }),
      ...(!sheetOrRemoved(play, character) && { kit: [], money: 0, secrets: {} }),
    });
  }
}
