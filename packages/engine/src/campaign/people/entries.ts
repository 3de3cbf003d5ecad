// Finding and writing entries and dossiers. Only `writeMet` and `tellOf` reach players.
import { checkRoom, folded, isSame, LIMITS, refuse, type Table } from '#kernel';
import { documentsOf } from '../documents.ts';
import type { News } from './events.ts';
import { isPerson, type Dossier, type Met } from './state.ts';

const dossiersOf = ({ state }: Table) => documentsOf(state, 'narrator').dossiers;

export const shownEntry = ({ campaign }: Table, id: string) =>
  campaign.met.find((entry) => entry.id === id);

export const dossierOf = (table: Table, id: string): Dossier =>
  dossiersOf(table).find((dossier) => dossier.id === id) ?? { id };

export const factionsOf = (table: Table) => [
  ...table.campaign.met.filter(({ kind }) => kind === 'faction'),
  ...dossiersOf(table).flatMap(({ unshown }) => unshown ?? []),
];

export const peopleMet = ({ campaign }: Table) => campaign.met.filter(isPerson);

export function named<One extends { name: string }>(all: readonly One[], name: string) {
  const wanted = folded(name);
  return all.find((one) => folded(one.name) === wanted);
}

/** One person may have the name of a group. */
export const personNamed = (table: Table, name: string) =>
  named(
    peopleMet(table).filter(({ group }) => !group),
    name,
  );

export const requireMet = (table: Table, id: string): Met =>
  shownEntry(table, id) ??
  dossierOf(table, id).unshown ??
  refuse('That is no longer in the journal.', 'expired');

export function requirePerson(table: Table, id: string): Met {
  const entry = requireMet(table, id);
  return isPerson(entry) ? entry : refuse(`${entry.name} is not a person.`, 'malformed');
}

export function requireFaction(table: Table, id: string): Met {
  const entry = requireMet(table, id);
  return entry.kind === 'faction' ? entry : refuse(`${entry.name} is not a faction.`, 'malformed');
}

/** An id holds the number of the commit that made it. */
export const isMadeBy = (seq: number, id = '') => parseInt(id.slice(1)) === seq;

export const hasRoom = ({ campaign }: Table) => campaign.met.length < LIMITS.met;

/** So that what was left blank reads the same as what was never given. */
const withoutBlanks = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value && value.length !== 0),
  ) as Fields;

function writeDossier(table: Table, written: Dossier): void {
  const dossier = withoutBlanks(written);
  if (isSame(dossier, dossierOf(table, dossier.id))) return;
  if (Object.keys(dossier).length > 1)
    table.confide('narrator', { type: 'dossierWritten', dossier });
  else table.confide('narrator', { type: 'dossierRemoved', id: dossier.id });
}

export const amendDossier = (table: Table, id: string, changes: Partial<Dossier>) =>
  writeDossier(table, { ...dossierOf(table, id), ...changes });

/** Puts an entry in front of the players, whether or not they had it. */
export function tellOf(table: Table, written: Met, news?: News): void {
  const old = shownEntry(table, written.id);
  if (!old) checkRoom(table.campaign.met, LIMITS.met, 'people, factions and places in the journal');
  const entry = withoutBlanks(old ? written : { ...written, where: table.campaign.scene?.title });
  if (news || !isSame(old, entry))
    table.announce({ type: 'metWritten', entry, ...(news && { news }) });
}

/** Changes an entry where it is, so one that has not been shown stays the narrator's. */
export function writeMet(table: Table, entry: Met, news?: News): void {
  if (shownEntry(table, entry.id)) tellOf(table, entry, news);
  else amendDossier(table, entry.id, { unshown: withoutBlanks(entry) });
}

export function forget(table: Table, id: string): void {
  if (shownEntry(table, id)) table.announce({ type: 'metForgotten', id });
  writeDossier(table, { id });
}
