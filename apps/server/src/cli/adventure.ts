import { open, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { phrases, Refusal } from '@riposte/engine';
import type { AdventureReport, AdventureScene } from '@riposte/protocol';
import { adventureFrom } from '../adventures/reader.ts';
import { reportOf } from '../adventures/report.ts';
import { adventurePicture } from '../pictures/preparing.ts';
import { StartupError } from '../startup-error.ts';
import { counted, failingOn, readArguments } from './arguments.ts';
import { withProgress } from './progress.ts';

async function reportOn(path: string): Promise<AdventureReport> {
  const unread = failingOn(path, 'Nothing was checked.');
  const isFolder = (await stat(path).catch(unread)).isDirectory();
  const file = isFolder ? undefined : await open(path).catch(unread);
  const job = { name: basename(resolve(path)), disk: { path, isFolder }, havePictures: [] };
  try {
    return reportOf(
      await adventureFrom(job, {
        fd: file?.fd,
        onPicture: async ({ use }, bytes) => void (await adventurePicture(bytes, use)),
      }),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return unread(error);
  } finally {
    await file?.close();
  }
}

function contentsOf(scene: AdventureScene): string {
  const { characters, factions, handouts, items, pictures, clocks, tables, zones } = scene;
  const lists = {
    character: characters,
    faction: factions,
    handout: handouts,
    item: items,
    picture: pictures,
    clock: clocks,
    table: tables,
    zone: zones,
  };
  const counts = Object.entries(lists).map(
    ([noun, { length }]) => length > 0 && counted(length, noun),
  );
  return phrases(scene.notes && 'notes', scene.backdrop && 'a backdrop', ...counts).join(', ');
}

function inWords({ title, introduction, scenes, problems }: AdventureReport): string {
  const told = (heading: string, scene: AdventureScene) =>
    phrases(
      phrases(heading, contentsOf(scene)).join(': '),
      scene.read && scene.read.replace(/^/gm, '   > '),
    ).join('\n');
  return [
    told(title, introduction),
    ...scenes.map((scene, at) => told(`${at + 1}. ${scene.title}`, scene)),
    '',
    ...problems.map(({ file, line, message }) => `${file}:${line}: ${message}`),
    `${counted(scenes.length, 'scene')}, ${problems.length ? counted(problems.length, 'mistake') : 'no mistakes'}.`,
  ].join('\n');
}

export async function adventure(args: string[]): Promise<void> {
  const { values, positionals } = readArguments(args, { json: { type: 'boolean' } });
  const [path, ...others] = positionals;
  if (!path || others.length)
    throw new StartupError('Name one file, zip or folder: riposte adventure FILE');
  const report = await withProgress('Checking', reportOn(path)).catch((error: unknown) => {
    if (!values.json || !(error instanceof Refusal)) throw error;
    console.error(error.message);
    const problems = [{ file: basename(path), line: 1, message: error.message }];
    return { title: '', problems, scenes: [] };
  });
  // A file's own words must not steer the terminal.
  const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, '');
  if (values.json) console.log(JSON.stringify(report, null, 2));
  else console.log(printable(inWords(report as AdventureReport)));
  if (report.problems.length) process.exitCode = 1;
}
