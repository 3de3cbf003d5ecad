// What the journal notes by itself. When it is full, play goes on without it.
import { type CastMember, type Table } from '#kernel';
import { clipped } from '../../kernel/clipped.ts';
import { faceOf, stemOf } from '../faces/face.ts';
import type { Scene } from '../state.ts';
import {
  forget,
  hasRoom,
  isMadeBy,
  named,
  peopleMet,
  personNamed,
  shownEntry,
  tellOf,
} from './entries.ts';

const PLACE_LETTERS = 600;

export function gatherPlace(table: Table, { id, title, text, picture, place }: Scene): void {
  const places = table.campaign.met.filter(({ kind }) => kind === 'place');
  const old = shownEntry(table, id) ?? named(places, title);
  const about = clipped(text, PLACE_LETTERS);
  // A later visit does not write over the first.
  if (old ? old.id === id : hasRoom(table))
    tellOf(table, { ...old, id, kind: 'place', name: title, about, picture, place });
}

export const sideOf = ({ role }: CastMember) =>
  role === 'foe' || role === 'ally' ? role : undefined;

/** Those whom only a number tells apart share one entry. */
export const entryFor = (table: Table, { id, name }: Pick<CastMember, 'id' | 'name'>) =>
  shownEntry(table, id) ?? personNamed(table, name) ?? named(peopleMet(table), stemOf(name));

export function gatherNewcomer(table: Table, newcomer: CastMember): void {
  const [{ id, name, face }, kind] = [newcomer, sideOf(newcomer)];
  const old = kind && entryFor(table, newcomer);
  if (old) {
    if (old.id === id)
      tellOf(table, { ...old, kind }, old.kind === kind ? undefined : { of: 'side' });
  } else if (kind && hasRoom(table)) {
    const group =
      name.endsWith(' 1') && ({ id: `${id}-all`, name: stemOf(name), group: true } as const);
    tellOf(table, { id, kind, name, face, ...group });
  }
}

/** Keeps an entry in step with the character whom it is about. */
export function followCharacter(table: Table, id: string): void {
  const character = table.play.characters[id];
  const old = character && shownEntry(table, id);
  if (!old) return;
  tellOf(table, {
    ...old,
    kind: sideOf(character) ?? old.kind,
    name: character.name,
    face: faceOf(table.campaign, character) ?? old.face,
  });
}

/** Those who came in by a step that was taken back were never met. */
export function followUndo(table: Table, step: number): void {
  for (const { id, secret } of peopleMet(table)) {
    if (id in table.play.characters) followCharacter(table, id);
    else if (isMadeBy(step, id) && !secret) forget(table, id);
  }
}
