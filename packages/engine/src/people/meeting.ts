// From someone as they were written, in prep or on the screen, to an entry and a dossier.
import { refuse, type Table } from '#kernel';
import type { Face } from '../campaign/faces/face.ts';
import { fittingFace } from '../campaign/faces/fitting.ts';
import { amendDossier, dossierOf, personNamed } from '../campaign/people/entries.ts';
import { requirePerson, shownEntry, tellOf } from '../campaign/people/entries.ts';
import { seatNeutral } from '../campaign/people/neutrals.ts';
import type { Met } from '../campaign/people/state.ts';
import type { Written } from '../campaign/prepared.ts';
import { place } from '../campaign/zones.ts';
import { aboutShown, secretOf, secretShown } from '../prep/shown.ts';
import { enrol, keptFaction, preparedFaction } from './factions.ts';

export type Person = Partial<Written<'character'>> & { name: string };

function enrolAsWritten(table: Table, id: string, { faction, secretFaction }: Person): void {
  if (faction) {
    const written = preparedFaction(table, faction);
    const kept = keptFaction(table, written);
    enrol(table, id, kept, Boolean(written.hidden) && !shownEntry(table, kept.id));
  }
  if (secretFaction)
    enrol(table, id, keptFaction(table, preparedFaction(table, secretFaction)), true);
}

/** Fills in only what is missing, so that meeting someone again undoes nothing that play has changed. */
export function describe(table: Table, entry: Met, person: Person): void {
  const [{ id }, dossier, secret] = [entry, dossierOf(table, entry.id), secretOf(person)];
  tellOf(table, { ...entry, about: entry.about ?? aboutShown(person) });
  const isOut = entry.secret?.includes(secretShown(secret));
  amendDossier(table, id, {
    secret: dossier.secret ?? (isOut ? undefined : secret),
    ...(!dossier.rank &&
      !dossier.sheet && { rank: person.rank, sheet: person.sheets?.[table.system.id] }),
  });
  if (!entry.factions && !dossier.factions) enrolAsWritten(table, id, person);
}

/** Puts someone from the journal in the scene: one of the cast as they are, and anyone else as a neutral. */
export function bringOn(table: Table, entry: Met): void {
  const { id } = entry;
  if (entry.group) refuse('That is a group. Bring them in from prep, or with Add NPCs.');
  if (!(id in table.play.characters)) seatNeutral(table, entry);
  if (table.campaign.positions[id] === null || id in table.play.characters)
    place(table, [id], table.campaign.positions[id] ?? '');
}

/** An import fills out a foe's face with an emblem or a colour that only foes are given, which would give them away. */
function harmlessFace({ campaign }: Table, { name, face, side }: Person): Face {
  const usual = fittingFace({ name }, [], campaign.look);
  if (!face || side !== 'foe') return face ?? usual;
  const hostile = fittingFace({ name, role: side });
  return {
    ...face,
    emblem: face.emblem !== hostile.emblem ? face.emblem : usual.emblem,
    colour: face.colour !== hostile.colour ? face.colour : usual.colour,
  };
}

/** What players get depends only on the name, the face, the description and an open membership. */
export function meet(table: Table, person: Person): Met {
  const { name } = person;
  const face = harmlessFace(table, person);
  const known = personNamed(table, name);
  const id = known?.id ?? table.newId('c');
  if (!known)
    tellOf(
      table,
      { id, kind: 'neutral', name, face, about: aboutShown(person) },
      { of: 'meeting' },
    );
  describe(table, requirePerson(table, id), person);
  bringOn(table, requirePerson(table, id));
  return requirePerson(table, id);
}
