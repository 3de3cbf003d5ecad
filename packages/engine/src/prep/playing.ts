// From prep to the table. Each goes through the command that the narrator could have sent by hand.
import * as z from 'zod';
import { commandsFor, distinctIds, folded, id, LIMITS, refuse, replaced } from '#kernel';
import { send, type Shapes, type Table } from '#kernel';
import { handOut } from '../belongings/giving.ts';
import { rollFor } from '../campaign/chat/talk.ts';
import { personNamed } from '../campaign/people/entries.ts';
import { entryFor } from '../campaign/people/gathering.ts';
import type { Piece, PieceKind, PreparedScene } from '../campaign/prepared.ts';
import { sheetOrRemoved } from '../cast/fields.ts';
import { castOf } from '../cast/state.ts';
import { keptFaction, showFaction } from '../people/factions.ts';
import { bringOn, describe, meet } from '../people/meeting.ts';
import { joinSide } from '../people/sides.ts';
import { withoutLinks } from './links.ts';
import { lootOf, needsHandout } from './loot.ts';
import { roleOf, sheetsOf } from './sheets.ts';
import { handoutShown, personShown, sceneShown } from './shown.ts';
import { notationOf, rowAt } from './tables.ts';
import { pieceAt, sceneAt } from './writing.ts';

const { command } = commandsFor<Shapes>();
const at = { scene: id, piece: id };

function pieceOf<Kind extends PieceKind>(
  table: Table,
  { scene, piece }: { scene: string; piece: string },
  ...kinds: Kind[]
) {
  const found = pieceAt(table, scene, piece);
  if (!kinds.includes(found.kind as Kind)) refuse(`That cannot be done with this ${found.kind}.`);
  return found as Extract<Piece, { kind: Kind }>;
}

/** It checks no limit, since prep that is full must still be playable. */
const markScene = (table: Table, scene: PreparedScene) =>
  table.confide('narrator', { type: 'scenePrepared', scene });

function mark(table: Table, id: string, piece: Piece): void {
  const scene = sceneAt(table, id);
  markScene(table, { ...scene, pieces: replaced(scene.pieces ?? [], piece) });
}

/** Someone who was met in an earlier scene is the same person. */
const memberFor = ({ play }: Table, { name, count }: Piece<'character'>) =>
  castOf(play).find(
    (one) => count === 1 && one.role !== 'player' && folded(one.name) === folded(name),
  );

const isOnePerson = ({ count, side }: Piece<'character'>) => count === 1 && side !== 'obstacle';

export const playingCommands = {
  showScene: command('narrator', { scene: id }, (table, fields) => {
    const scene = sceneAt(table, fields.scene);
    send(table, 'startScene', sceneShown(scene));
    if (!scene.shown) markScene(table, { ...scene, shown: true });
  }),

  /** They stay in the prep too, so undo loses nothing. `side` is for someone who was on neither. */
  bringInPeople: command(
    'narrator',
    {
      scene: id,
      pieces: distinctIds(LIMITS.pieces).min(1, 'Choose who comes in.'),
      side: z.enum(['foe', 'ally']).optional(),
    },
    (table, { scene, pieces, side }) => {
      for (const piece of pieces) {
        const person = pieceOf(table, { scene, piece }, 'character');
        if (!side && person.side === 'neutral')
          refuse(`Say whether ${person.name} comes in as a foe or as an ally.`);
        if (person.side === 'obstacle' && table.system.placeObstacle) {
          const { name, text } = personShown(person);
          table.system.placeObstacle(table, { name, text, rank: person.rank ?? 'regular' });
          continue;
        }
        const [member, role] = [memberFor(table, person), side ?? person.side];
        const known = isOnePerson(person) ? personNamed(table, person.name) : undefined;
        if (member?.role === roleOf(role) && !table.system.isOut(member))
          send(table, 'setPresent', { characters: [member.id], present: true });
        else if (known?.kind === 'neutral' && sheetOrRemoved(table.play, known.id))
          joinSide(table, known, role === 'ally' ? role : 'foe');
        else {
          if (known?.kind === 'neutral') bringOn(table, known);
          const sheets = sheetsOf(table, { ...person, side: role }, castOf(table.play));
          send(table, 'bringInSheets', { sheets });
        }
        const entry = entryFor(table, { id: '', name: person.name });
        if (entry) describe(table, entry, person);
      }
    },
  ),

  /** The party learns of a faction, or meets someone as a neutral, whatever side the prep has them on. */
  meetPiece: command('narrator', at, (table, fields) => {
    const piece = pieceOf(table, fields, 'character', 'faction');
    if (piece.kind === 'faction') return showFaction(table, keptFaction(table, piece));
    if (!isOnePerson(piece)) refuse('Only one person at a time can be met as a neutral.');
    meet(table, piece);
  }),

  /** Someone who stands alone is met by being shown. */
  spotlightPiece: command('narrator', at, (table, fields) => {
    const person = pieceOf(table, fields, 'character');
    const { text, ...who } = personShown(person);
    const member = memberFor(table, person) ?? (isOnePerson(person) && meet(table, person));
    send(table, 'showPerson', { text, ...(member ? { character: member.id } : who) });
  }),

  /** A handout, a picture, or an item shown as a handout. It is for everyone unless `to` names seats. */
  givePiece: command(
    'narrator',
    { ...at, to: distinctIds(LIMITS.seats).optional() },
    (table, { to, ...fields }) => {
      const piece = pieceOf(table, fields, 'handout', 'item', 'picture');
      send(table, 'giveHandout', { ...handoutShown(piece), to });
      if (!piece.given) mark(table, fields.scene, { ...piece, given: true });
    },
  ),

  /** What a sheet has no room for comes as a handout, for those who know of the item. */
  handOutPiece: command(
    'narrator',
    { ...at, character: id, hidden: z.boolean().default(false) },
    (table, { character, hidden, ...fields }) => {
      const piece = pieceOf(table, fields, 'item');
      handOut(table, character, { ...lootOf(table.system, piece), hidden });
      const player = table.campaign.players[character];
      if (player && needsHandout(piece))
        send(table, 'giveHandout', { ...handoutShown(piece), ...(hidden && { to: [player] }) });
      if (!piece.given) mark(table, fields.scene, { ...piece, given: true });
    },
  ),

  startPiece: command('narrator', at, (table, fields) => {
    const { title, segments } = pieceOf(table, fields, 'clock');
    send(table, 'startProgress', { title, segments });
  }),

  /** Only the narrator sees what comes up. */
  rollPiece: command('narrator', at, (table, fields) => {
    const piece = pieceOf(table, fields, 'table');
    const label = (total: number) => withoutLinks(rowAt(piece, total)?.text || piece.title);
    const rolled = rollFor(table, { notation: notationOf(piece.die), to: [] }, label);
    mark(table, fields.scene, { ...piece, rolled });
  }),
};
