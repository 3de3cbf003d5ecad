// From an adventure's files to its scenes.
import { createHash } from 'node:crypto';
import { LIMITS, Refusal, refuse } from '@riposte/engine';
import { checkPrep, clipped, type ImportedScene, type PreparedScene } from '@riposte/engine/prep';
import { isPictureName, isYamlName, sizeInWords, type AdventureProblem } from '@riposte/protocol';
import { ADVENTURE_LIMITS } from '../limits.ts';
import type { Source } from '../sources.ts';
import { isEmpty, readFile, titleOfPath, type ReadFile } from './file.ts';
import { withoutNotionIds } from './notion.ts';
import type { PictureFinder, Use } from './pictures.ts';
import type { ReadScene } from './scene.ts';
import { textIn } from './text.ts';

const { markdownFiles, markdownFileBytes, markdownBytes, problemsNamed } = ADVENTURE_LIMITS;
const NOT_TEXT =
  'This is not UTF-8 text. If an editor saved it, save it again as Markdown in UTF-8.';

export interface Adventure {
  /** The introduction, which has the adventure's title, and then the scenes. */
  scenes: ImportedScene[];
  problems: AdventureProblem[];
}

export interface Reading {
  /** Of the file, zip or folder. */
  name: string;
  isLone: boolean;
  pictures: PictureFinder;
  /** Called before each file is parsed, and now and then while it is. */
  atFile(source: Source, done: number, total: number): Promise<void>;
}

function checkSizes(notes: Source[]): void {
  if (!notes.length) refuse('There is no Markdown in this: no file ends in .md.', 'malformed');
  if (notes.length > markdownFiles)
    refuse(`An adventure can have ${markdownFiles} notes, and this has ${notes.length}.`, 'limit');
  const long = notes.find(({ bytes }) => bytes > markdownFileBytes);
  if (long)
    refuse(
      `${clipped(long.path, 80)} is too large: one note can be ${sizeInWords(markdownFileBytes)}. Split it into several.`,
      'limit',
    );
  if (notes.reduce((sum, { bytes }) => sum + bytes, 0) > markdownBytes)
    refuse(`The notes are too large: together they can be ${sizeInWords(markdownBytes)}.`, 'limit');
}

/** "2 The crypt" comes before "10 The tower", and a page before those in its folder. */
function inOrder(notes: Source[]): Source[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const keyOf = ({ path }: Source) =>
    withoutNotionIds(path)
      .replace(/\.\w+$/, '')
      .replaceAll('/', '\t');
  return notes.toSorted((a, b) => compare(keyOf(a), keyOf(b)));
}

type Note = Source & { text?: string };

/** All of them before any is parsed, so that too many letters are refused at once. */
async function withTexts(sources: Source[]): Promise<Note[]> {
  const notes: Note[] = [];
  for (const source of sources) notes.push({ ...source, text: textIn(await source.read()) });
  // Markup takes some letters that the prep does not.
  if (notes.reduce((sum, { text = '' }) => sum + text.length, 0) > 1.2 * LIMITS.lettersInPrep)
    refuse(
      `The notes are too long: prep holds ${LIMITS.lettersInPrep / 1e6} million letters.`,
      'limit',
    );
  return notes;
}

async function filesIn(notes: Note[], { pictures, atFile }: Reading, isWhole: boolean) {
  const [files, problems]: [ReadFile[], AdventureProblem[]] = [[], []];
  for (const [done, source] of notes.entries()) {
    const path = clipped(source.path, 2 * LIMITS.phrase);
    const problem = (line: number, message: string) =>
      void problems.push({ file: path, line, message });
    async function picture(address: string, line: number, use: Use = 'handout') {
      const { id, fault } = await pictures.find(address, source.path, line, use);
      if (fault) problem(line, fault);
      else await atFile(source, done, notes.length);
      return id;
    }
    await atFile(source, done, notes.length);
    const { text } = source;
    try {
      if (text === undefined && notes.length === 1) refuse(NOT_TEXT, 'malformed');
      if (text === undefined) problem(1, NOT_TEXT);
      else files.push(await readFile(text, { path, problem, picture }, isWhole));
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      refuse(`${clipped(path, 80)}: ${thrown.message}`, thrown.code);
    }
  }
  return { files, problems };
}

/** The one that speaks for the whole adventure, if any does. */
function mainOf(files: ReadFile[]): ReadFile | undefined {
  const only = (some: ReadFile[]) => (some.length === 1 ? some[0] : undefined);
  const isParent = ({ path }: ReadFile) => {
    const folder = `${withoutNotionIds(path).replace(/\.\w+$/, '')}/`;
    return files.slice(1).every((other) => withoutNotionIds(other.path).startsWith(folder));
  };
  return (
    only(files) ??
    only(files.filter(({ stated }) => stated.title)) ??
    only(files.filter(({ stated }) => stated.title && stated.setting)) ??
    files.slice(0, 1).find(isParent)
  );
}

const digestOf = (value: object) =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);

function scenesOf(files: ReadFile[], name: string): ImportedScene[] {
  const main = mainOf(files);
  const folder = /^[^/]+\//.exec(files[0]?.path ?? '')?.[0] ?? '';
  const root = files.every(({ path }) => path.startsWith(folder)) ? folder : '';
  const adventure = main?.title ?? titleOfPath(root || name) ?? 'An adventure';
  const opening = [main ?? files[0]].find((file) => file?.isSplit);
  const setting = (main ?? files.find(({ stated }) => stated.setting))?.stated.setting;

  function imported({ pieces, ...scene }: ReadScene, file?: ReadFile): ImportedScene {
    const path = withoutNotionIds(file?.path.slice(root.length) ?? '');
    return {
      ...scene,
      origin: { adventure, file: path, title: scene.title, digest: digestOf(scene) },
      pieces: pieces.map((piece) => ({ ...piece, digest: digestOf(piece) })),
    };
  }
  const introduces = { ...(setting && { setting }), from: clipped(name, LIMITS.phrase) };
  const introduction = { text: '', pieces: [], ...opening?.lead, title: adventure, introduces };
  return [
    imported(introduction, opening),
    ...files.flatMap((file) => {
      const isScene = file !== opening && !isEmpty(file.lead);
      return [...(isScene ? [file.lead] : []), ...file.scenes].map((one) => imported(one, file));
    }),
  ];
}

export async function readAdventure(sources: Source[], reading: Reading): Promise<Adventure> {
  const markdown = sources.filter(
    ({ path }) => reading.isLone || !(isPictureName(path) || isYamlName(path)),
  );
  checkSizes(markdown);
  const notes = await withTexts(inOrder(markdown));
  let { files, problems } = await filesIn(notes, reading, false);
  let scenes = scenesOf(files, reading.name);
  // In a large vault the headings are the parts of each note, and no scenes.
  if (scenes.length > LIMITS.preparedScenes && notes.length > 1) {
    ({ files, problems } = await filesIn(notes, reading, true));
    scenes = scenesOf(files, reading.name);
  }
  if (scenes.length === 1 && scenes.every(isEmpty) && !problems.length)
    refuse('There is nothing in this to import.', 'malformed');
  checkPrep(scenes as PreparedScene[]);

  const places = new Map(problems.map(({ file }, at) => [file, at]));
  problems.sort((a, b) =>
    a.file === b.file ? a.line - b.line : (places.get(a.file) ?? 0) - (places.get(b.file) ?? 0),
  );
  const [unnamed, ...more] = problems.splice(problemsNamed);
  if (unnamed)
    problems.push({
      ...unnamed,
      message: `There are ${more.length + 1} more mistakes from here on.`,
    });
  return { scenes, problems };
}
