// A player's change to arms or money waits for the narrator, while play goes on.
import { controllerOf, LIMITS, refuse } from '#kernel';
import type { CharacterId, Shapes, Table } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { whoIs } from '../cast/state.ts';
import { changeStash, tellInPrivate, trueStash } from './stashes.ts';
import type { Request } from './state.ts';

/** At a practice table nobody is there to ask. */
export const needsNod = <S extends Shapes>({ byNarrator, campaign }: Table<S>) =>
  !byNarrator && !campaign.practice;

/** A first character is armed as its player likes. A further one would be a way round the narrator. */
export const isRearming = <S extends Shapes>(table: Table<S>) =>
  table.system.needsNod(table) &&
  Object.keys(table.play.characters).some(
    (character) => controllerOf(table.campaign, character) === table.context.actor,
  );

/** It takes the place of their last request for the same fields or the same item. */
export function askForNod<S extends Shapes>(
  asking: Table<S>,
  character: CharacterId,
  wanted: Omit<Request, 'id'>,
): void {
  const table = asking as unknown as Table;
  const who = whoIs(requireCharacter(table, character));
  const { requests = [] } = trueStash(table, character);
  const last = requests.find(({ edits, item }) =>
    edits ? wanted.edits : item && item.id === wanted.item?.id,
  );
  const others = requests.filter((request) => request !== last);
  if (others.length >= LIMITS.changesAsked)
    refuse(`${who.name} has ${LIMITS.changesAsked} changes waiting for the narrator.`, 'limit');
  const request = { ...wanted, id: table.newId('n') };
  if (last?.edits) request.edits = { ...last.edits, ...wanted.edits };
  changeStash(table, character, { requests: [...others, request] });
  tellInPrivate(table, { how: 'asked', who });
}
