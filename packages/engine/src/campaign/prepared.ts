// A scene that waits for its turn, and all that the narrator has ready in it.
import * as z from 'zod';
import { characterName, id, LIMITS, line, optionalLine, optionalPassage, refuse } from '#kernel';
import { shape, stored, wholeNumber, type Table } from '#kernel';
import { faceSchema } from './faces/schema.ts';
import { RANKS, STANDINGS } from './people/state.ts';
import { pictureId } from './pictures.ts';
import type { Scene } from './state.ts';

const title = line('The title', LIMITS.title);
const secret = optionalPassage('The secret', LIMITS.note).optional();
export const factionName = line("The faction's name", LIMITS.name);
const picture = pictureId.optional();
const total = wholeNumber('A row', 0, 1e6);

const row = shape({ from: total, to: total, text: optionalLine('A row', LIMITS.row) }).refine(
  ({ from, to }) => from <= to,
  'A row runs from its lower number to its higher.',
);

export const pieceFields = {
  character: shape({
    kind: z.literal('character'),
    name: characterName,
    side: z.enum(['foe', 'ally', 'neutral', 'obstacle']),
    count: wholeNumber('"count"', 1, LIMITS.sheetsAtOnce),
    rank: z.enum(RANKS).optional(),
    face: faceSchema.optional(),
    about: optionalLine('The description', LIMITS.passage).optional(),
    secret,
    faction: factionName.optional(),
    secretFaction: factionName.optional(),
    /** By the system's id: a character file's fields, but for the name, the face and the side. */
    sheets: z.record(stored.name, z.record(stored.name, z.unknown())).optional(),
  }),
  faction: shape({
    kind: z.literal('faction'),
    name: factionName,
    about: optionalLine('The description', LIMITS.passage).optional(),
    secret,
    standing: z.enum(STANDINGS).optional(),
    /** Meeting a member does not show it. */
    hidden: stored.flag,
  }),
  handout: shape({
    kind: z.literal('handout'),
    title,
    text: optionalPassage('The handout', LIMITS.note),
    picture,
  }),
  item: shape({
    kind: z.literal('item'),
    name: line('The name', LIMITS.title),
    about: optionalPassage('The description', LIMITS.note).optional(),
    secret,
    picture,
    count: wholeNumber('"count"', 1, LIMITS.ofOneThing).optional(),
    money: wholeNumber('"money"', 1, LIMITS.money).optional(),
    // Each system takes the numbers that it has a use for.
    die: z.literal([4, 6, 8, 10, 12], 'The die must be d4, d6, d8, d10 or d12.').optional(),
    damage: wholeNumber('"damage"', 0, 50).optional(),
    attributes: z.array(line('An attribute', LIMITS.name)).min(1).max(4).optional(),
    uses: wholeNumber('"uses"', 0, 99).optional(),
  }),
  /** One from the notes, such as a map. What it is called there is the narrator's. */
  picture: shape({ kind: z.literal('picture'), title, picture: pictureId }),
  clock: shape({
    kind: z.literal('clock'),
    title,
    segments: wholeNumber('Segments', 2, LIMITS.segments),
  }),
  table: shape({
    kind: z.literal('table'),
    title,
    die: z
      .string()
      .regex(/^([2-9]|10)?d([2-9]|[1-9]\d\d?|1000)$/, 'The die must be like d6 or 2d6.'),
    rows: z
      .array(row)
      .min(1, 'A table needs a row.')
      .max(LIMITS.rows, `A table can have ${LIMITS.rows} rows.`),
  }),
};

type Fields = typeof pieceFields;
export type PieceKind = keyof Fields;
/** A piece as it is written, in a file or on the screen. */
export type Written<Kind extends PieceKind = PieceKind> = z.output<Fields[Kind]>;

const kinds = Object.values(pieceFields) as [Fields[PieceKind]];
export const writtenPiece = z.discriminatedUnion('kind', kinds) as z.ZodType<Written, Written>;

const pieceMarks = shape({
  id,
  /** It has been given to someone. */
  given: stored.flag,
  /** What last came up on a table. */
  rolled: stored.count.optional(),
  /** Of the piece as its file had it. One that was written on the screen has none. */
  digest: stored.hash.optional(),
});
export type Piece<Kind extends PieceKind = PieceKind> = Written<Kind> & z.output<typeof pieceMarks>;

const sceneMarks = {
  notes: z.string().max(LIMITS.sceneNotes).optional(),
  shown: stored.flag,
  /** It opens an adventure, and has its title. */
  introduces: shape({ setting: stored.name.optional(), from: stored.phrase }).optional(),
  /** Where it was imported from, which is how the next import finds it. */
  origin: shape({
    adventure: stored.title,
    file: stored.phrase,
    title: stored.title,
    digest: stored.hash,
  }).optional(),
};

/** What a prepared scene stores besides what a running one does. All of it is the narrator's. */
export const preparedFields = {
  ...sceneMarks,
  pieces: z
    .array(
      z.discriminatedUnion(
        'kind',
        kinds.map((kind) => kind.extend(pieceMarks.shape)) as never,
      ) as unknown as z.ZodType<Piece>,
    )
    .max(LIMITS.pieces)
    .optional(),
};

export type PreparedScene = Scene & z.output<z.ZodObject<typeof preparedFields>>;

export const sceneNotes = optionalPassage('The text of the notes', LIMITS.sceneNotes);

/** About the length of its JSON, without writing that out. */
function lettersOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || !value) return 1;
  return Object.values(value).reduce<number>((sum, inner) => sum + 8 + lettersOf(inner), 0);
}

const sizes = new WeakMap<object, number>();

/** Play leaves marks without asking for room, so they do not count. */
function lettersIn(scene: PreparedScene): number {
  const { shown, pieces = [], ...rest } = scene;
  const unmarked = () => pieces.map(({ given, rolled, ...piece }) => piece);
  const letters = sizes.get(scene) ?? lettersOf([rest, unmarked()]);
  sizes.set(scene, letters);
  return letters;
}

export function checkPrep(scenes: readonly PreparedScene[]): void {
  if (scenes.length > LIMITS.preparedScenes)
    refuse(
      `There is room for ${LIMITS.preparedScenes} prepared scenes. Remove some first.`,
      'limit',
    );
  if (scenes.reduce((sum, scene) => sum + lettersIn(scene), 0) > LIMITS.lettersInPrep)
    refuse(
      `There is room for ${LIMITS.lettersInPrep / 1e6} million letters in prepared scenes. Remove some first.`,
      'limit',
    );
  for (const scene of scenes) {
    const hasRoomFor = (what: string) =>
      refuse(`"${scene.title}" has room for ${what}. Split it into two scenes.`, 'limit');
    if ((scene.pieces?.length ?? 0) > LIMITS.pieces) hasRoomFor(`${LIMITS.pieces} pieces`);
    if (lettersIn(scene) > LIMITS.lettersInScene) hasRoomFor(`${LIMITS.lettersInScene} letters`);
  }
}

export const preparedScenes = ({ state }: Table) => state.documents.narrator?.scenes ?? [];

export function keepScene(table: Table, scene: PreparedScene): void {
  table.confide('narrator', { type: 'scenePrepared', scene });
  checkPrep(preparedScenes(table));
}
