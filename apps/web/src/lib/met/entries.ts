// The journal's entries as this seat has them. They need the `people` section.
import { documentsOf, type Dossier, type Met } from '@riposte/engine';
import type { LiveTable } from '$lib/table/live-table.svelte.ts';

const dossiersOf = ({ view }: LiveTable) => documentsOf(view, 'narrator').dossiers;

export const dossierOf = (table: LiveTable, id: string): Dossier =>
  dossiersOf(table).find((dossier) => dossier.id === id) ?? { id };

/** Oldest first. The narrator also has the factions that have not been shown. */
export const entriesOf = (table: LiveTable): Met[] => [
  ...dossiersOf(table).flatMap(({ unshown }) => unshown ?? []),
  ...table.campaign.met,
];

export const factionsOf = (table: LiveTable) =>
  entriesOf(table).filter(({ kind }) => kind === 'faction');

export const isUnshown = (table: LiveTable, { id }: Met) => Boolean(dossierOf(table, id).unshown);

/** The factions that someone is known to belong to. */
export const allegiancesOf = ({ campaign }: LiveTable, { factions }: Met) =>
  factions ? campaign.met.filter(({ id }) => factions.includes(id)) : [];
