// Factions, who belongs to them, and how they regard the party.
import * as z from 'zod';
import {
  checkRoom,
  commandsFor,
  id,
  idsOf,
  LIMITS,
  refuse,
  type Shapes,
  type Table,
} from '#kernel';
import { lotOf } from '../campaign/faces/face.ts';
import { amendDossier, dossierOf, factionsOf, named } from '../campaign/people/entries.ts';
import { requireFaction, requireMet, requirePerson } from '../campaign/people/entries.ts';
import { shownEntry, tellOf, writeMet } from '../campaign/people/entries.ts';
import { STANDINGS, type Met } from '../campaign/people/state.ts';
import { factionName, preparedScenes, type Written } from '../campaign/prepared.ts';
import { factionShown, secretOf } from '../prep/shown.ts';
import { about, secret } from './fields.ts';

type Faction = Omit<Written<'faction'>, 'kind'>;

/** From its name. A usual id tells when it was made, and shifts the ids that players see after it. */
function idFor(table: Table, name: string): string {
  const taken = idsOf(factionsOf(table));
  let lot = lotOf(name);
  while (taken.includes(`g${lot}`)) lot++;
  return `g${lot}`;
}

/** It starts as the narrator's alone. */
function foundFaction(table: Table, faction: Faction): Met {
  checkRoom(factionsOf(table), LIMITS.factions, 'factions');
  const entry: Met = { id: idFor(table, faction.name), kind: 'faction', ...factionShown(faction) };
  writeMet(table, entry);
  amendDossier(table, entry.id, { secret: secretOf(faction) });
  return requireMet(table, entry.id);
}

export const keptFaction = (table: Table, faction: Faction): Met =>
  named(factionsOf(table), faction.name) ?? foundFaction(table, faction);

/** As the prep has it, in whichever scene. One that it lacks is just a name. */
export const preparedFaction = (table: Table, name: string): Faction =>
  named(
    preparedScenes(table).flatMap(({ pieces = [] }) =>
      pieces.filter((piece) => piece.kind === 'faction'),
    ),
    name,
  ) ?? { name };

export function showFaction(table: Table, faction: Met): void {
  if (shownEntry(table, faction.id)) return;
  tellOf(table, faction, { of: 'meeting' });
  amendDossier(table, faction.id, { unshown: undefined });
}

const less = (ids: string[] = [], gone: string) => ids.filter((id) => id !== gone);

function more(ids: string[] = [], added: string): string[] {
  checkRoom(less(ids, added), LIMITS.memberships, 'factions for one person');
  return ids.includes(added) ? ids : [...ids, added];
}

/** An open membership shows the faction too. */
export function enrol(table: Table, member: string, faction: Met, secretly: boolean): void {
  const [person, { factions }] = [requirePerson(table, member), dossierOf(table, member)];
  if (person.factions?.includes(faction.id)) return;
  if (secretly) return amendDossier(table, member, { factions: more(factions, faction.id) });
  showFaction(table, faction);
  const joined = { ...person, factions: more(person.factions, faction.id) };
  tellOf(table, joined, { of: 'membership', text: faction.name });
  amendDossier(table, member, { factions: less(factions, faction.id) });
}

export function release(table: Table, person: Met, faction: string): void {
  if (person.factions?.includes(faction))
    tellOf(table, { ...person, factions: less(person.factions, faction) });
  amendDossier(table, person.id, { factions: less(dossierOf(table, person.id).factions, faction) });
}

const { command } = commandsFor<Shapes>();
const standing = z.enum(STANDINGS);

export const factionCommands = {
  addFaction: command(
    'narrator',
    {
      name: factionName,
      about: about.optional(),
      secret: secret.optional(),
      standing: standing.optional(),
      hidden: z.boolean().default(false),
    },
    (table, { hidden, ...written }) => {
      if (named(factionsOf(table), written.name))
        refuse(`There is a faction called ${written.name} already.`, 'expired');
      const faction = foundFaction(table, written);
      if (!hidden) showFaction(table, faction);
    },
  ),

  showFaction: command('narrator', { entry: id }, (table, { entry }) =>
    showFaction(table, requireFaction(table, entry)),
  ),

  setStanding: command('narrator', { entry: id, standing }, (table, { entry, standing }) => {
    const faction = requireFaction(table, entry);
    if (faction.standing !== standing)
      writeMet(table, { ...faction, standing }, { of: 'standing' });
  }),

  /** A name that is new makes a faction. Joining openly after joining secretly shows the membership. */
  joinFaction: command(
    'narrator',
    { entry: id, faction: factionName, secretly: z.boolean() },
    (table, { entry, faction, secretly }) =>
      enrol(table, entry, keptFaction(table, preparedFaction(table, faction)), secretly),
  ),

  leaveFaction: command('narrator', { entry: id, faction: id }, (table, { entry, faction }) =>
    release(table, requirePerson(table, entry), faction),
  ),
};
