// Making people, and what the narrator can do with any entry.
import * as z from 'zod';
import { characterName, checkSeen, commandsFor, differences, id, LIMITS, line } from '#kernel';
import { parse, refuse, seen, send, type Shapes, type Table } from '#kernel';
import { requireCharacter } from '../campaign/actors.ts';
import { faceOf } from '../campaign/faces/face.ts';
import { fittingFace } from '../campaign/faces/fitting.ts';
import { faceSchema } from '../campaign/faces/schema.ts';
import { amendDossier, dossierOf, factionsOf, forget, named } from '../campaign/people/entries.ts';
import { peopleMet, requireMet, requirePerson } from '../campaign/people/entries.ts';
import { shownEntry, tellOf, writeMet } from '../campaign/people/entries.ts';
import { sideOf } from '../campaign/people/gathering.ts';
import { dismissNeutral, neutralWith, seatNeutral } from '../campaign/people/neutrals.ts';
import { isPerson, type Met } from '../campaign/people/state.ts';
import { factionName } from '../campaign/prepared.ts';
import { checkFace, setFace } from '../cast/faces.ts';
import { sheetOrRemoved } from '../cast/fields.ts';
import { castOf } from '../cast/state.ts';
import { secretShown } from '../prep/shown.ts';
import { factionCommands, release, showFaction } from './factions.ts';
import { about, rank, secret } from './fields.ts';
import { bringOn, meet } from './meeting.ts';
import { sideCommands } from './sides.ts';
import { trialCommands } from './trials.ts';

const { command } = commandsFor<Shapes>();

/** Links and prep find an entry by its name. */
function checkName(table: Table, { id, kind, name }: Pick<Met, 'id' | 'kind' | 'name'>): void {
  if (kind === 'place') return;
  parse(characterName, name);
  const alike =
    kind === 'faction' ? factionsOf(table) : [...peopleMet(table), ...castOf(table.play)];
  const others = alike.filter((one) => one.id !== id);
  if (named(others, name))
    refuse(`${name} is in the journal or the cast already. Use another name.`, 'expired');
}

/** The board, the cast and the spotlight each hold a name and a face of their own. */
function showAnew(table: Table, entry: Met, { name, face }: Partial<Met>): void {
  const { id } = entry;
  const { spotlight, chosenFaces } = table.campaign;
  const isCast = id in table.play.characters;
  if (neutralWith(table, id)) seatNeutral(table, entry);
  if (name && isCast) send(table, 'editCharacters', { characters: [id], edits: { name } });
  if (face && (isCast || chosenFaces?.[id])) setFace(table, [id], face);
  if ((name ?? face) && !isCast && spotlight?.kind === 'person' && spotlight.character === id)
    send(table, 'showPerson', { character: id, text: spotlight.text });
}

export const peopleCommands = {
  ...factionCommands,
  ...sideCommands,
  ...trialCommands,

  addPerson: command(
    'narrator',
    {
      name: characterName,
      face: faceSchema.optional(),
      about: about.optional(),
      secret: secret.optional(),
      rank: rank.optional(),
      faction: factionName.optional(),
      secretFaction: factionName.optional(),
      spotlight: z.boolean().default(false),
    },
    (table, { spotlight, ...person }) => {
      checkName(table, { id: '', kind: 'neutral', name: person.name });
      if (person.face) checkFace(table, person.face);
      const { id } = meet(table, person);
      if (spotlight) send(table, 'showPerson', { character: id });
    },
  ),

  /** One of the cast gets an entry of their own, such as a thug who is spared. */
  singleOut: command('narrator', { character: id }, (table, { character: id }) => {
    const character = requireCharacter(table, id);
    const kind = sideOf(character) ?? refuse('Only a foe or an ally has an entry.');
    const face = faceOf(table.campaign, character) ?? fittingFace(character);
    if (!shownEntry(table, id)) tellOf(table, { id, kind, name: character.name, face });
  }),

  /** Someone from the journal comes into this scene. `setPresent` takes them out again. */
  bringBack: command('narrator', { entry: id }, (table, { entry }) =>
    bringOn(table, requirePerson(table, entry)),
  ),

  /** `revealed` is the part of the secret that players have. A new `rank` drops the sheet. */
  editMet: command(
    'narrator',
    {
      entry: id,
      name: line('The name', LIMITS.title).optional(),
      face: faceSchema.optional(),
      about: about.optional(),
      revealed: secret.optional(),
      secret: secret.optional(),
      rank: rank.optional(),
      seen,
    },
    (table, { entry: id, secret, rank, revealed, seen, ...edits }) => {
      const [old, dossier] = [requireMet(table, id), dossierOf(table, id)];
      const texts = { about: old.about ?? '', revealed: old.secret ?? '' };
      checkSeen({ ...old, ...texts, secret: dossier.secret ?? '', rank: dossier.rank }, seen);
      const changes = differences(old, { ...edits, secret: revealed });
      const entry = { ...old, ...changes };
      if ((changes.face ?? rank) && !isPerson(entry))
        refuse('Only a person has a face or a rank.', 'malformed');
      if (rank && sheetOrRemoved(table.play, id))
        refuse(`${old.name} has a sheet of their own now. Edit that while they are on a side.`);
      if (changes.name) checkName(table, entry);
      if (changes.face) checkFace(table, changes.face);
      writeMet(table, entry);
      amendDossier(table, id, {
        ...(secret !== undefined && { secret }),
        ...(rank && { rank, sheet: undefined }),
      });
      if (isPerson(entry)) showAnew(table, entry, changes);
    },
  ),

  /** `text` is for telling it in other words, or only a part. The narrator then keeps the whole. */
  revealSecret: command(
    'narrator',
    { entry: id, text: secret.min(1, 'Write what they learn.').optional() },
    (table, { entry: id, text }) => {
      const entry = requireMet(table, id);
      const whole = secretShown(dossierOf(table, id).secret ?? '');
      const told = text ?? whole;
      if (!told || entry.secret?.includes(told))
        refuse('There is nothing that the players do not know already.', 'expired');
      const known = entry.secret ? `${entry.secret}\n\n${told}` : told;
      if (known.length > LIMITS.passage)
        refuse(`There is room for ${LIMITS.passage} letters of revealed secrets.`, 'limit');
      if (entry.kind === 'faction') showFaction(table, entry);
      tellOf(table, { ...requireMet(table, id), secret: known }, { of: 'secret', text: told });
      if (told === whole) amendDossier(table, id, { secret: undefined });
    },
  ),

  /** Whoever is in the cast stays there. */
  forgetMet: command('narrator', { entry: id }, (table, { entry }) => {
    const { id, kind } = requireMet(table, entry);
    if (kind === 'faction') for (const person of peopleMet(table)) release(table, person, id);
    if (neutralWith(table, id)) send(table, 'setPresent', { characters: [id], present: false });
    dismissNeutral(table, id);
    forget(table, id);
  }),
};
