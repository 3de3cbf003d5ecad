// One Markdown file: its front matter, and where its scenes begin.
import { posix } from 'node:path';
import { LIMITS } from '@riposte/engine';
import { clipped, sceneFields } from '@riposte/engine/prep';
import type { Heading, RootContent } from 'mdast';
import { COVER, cover, hiddenIn } from './hidden.ts';
import { withoutNotionIds } from './notion.ts';
import type { Page } from './page.ts';
import { plainAfresh, plainOf } from './public.ts';
import { readScene, type ReadScene } from './scene.ts';
import { endOf, lineOf, nodesIn, startOf } from './syntax.ts';
import { readYaml, textOf } from './yaml.ts';

const FRONT_MATTER = /^(\s*)---[ \t]*\n((?:[^]*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export interface ReadFile {
  path: string;
  /** From its front matter. */
  stated: { title?: string; setting?: string };
  title: string;
  /** What comes before its first scene, or all of it if it has none. */
  lead: ReadScene;
  scenes: ReadScene[];
  isSplit: boolean;
}

const asTitle = (text: string) => sceneFields.title.safeParse(clipped(text, LIMITS.title)).data;

export const titleOfPath = (path: string) =>
  asTitle(withoutNotionIds(posix.basename(path)).replace(/\.(md|markdown|txt|zip)$/i, ''));

function frontMatterOf(
  whole: string,
  problem: Page['problem'],
): { source: string; stated: ReadFile['stated'] } {
  const [all = '', before = '', text = ''] = FRONT_MATTER.exec(whole) ?? [];
  // Otherwise it is a rule across the page, and another further down.
  if (!all || !/^(\s*#.*\n)*\s*([^\s>][^\n]*:(\s|$)|$)/.test(text))
    return { source: whole, stated: {} };
  const yaml = readYaml(text);
  if ('fault' in yaml)
    problem(
      before.split('\n').length + yaml.line,
      `The front matter cannot be read. ${yaml.fault}`,
    );
  const valueOf = (key: string) =>
    'fields' in yaml ? plainAfresh(textOf(yaml.fields.get(key)?.value) ?? '').text : '';
  const stated = {
    title: asTitle(valueOf('title')),
    setting: clipped(valueOf('setting'), LIMITS.name) || undefined,
  };
  return { source: all.replace(/[^\n]/g, '') + whole.slice(all.length), stated };
}

function headingOf(page: Page, { children }: Heading) {
  const [first, last] = [children[0], children.at(-1)];
  const [start, end] = first && last ? [startOf(first), endOf(last)] : [0, 0];
  const { text, withheld } = plainOf(
    page.text.slice(start, end).replace(/ \{#[\w-]+\}$/, ''),
    page.definitions,
  );
  return {
    title: asTitle(text),
    notes: [...hiddenIn(page.source, page.text, start, end), ...withheld],
  };
}

export const isEmpty = ({ text, notes, pieces, picture, place, zones }: ReadScene) =>
  !(text || notes || pieces.length || picture || place || zones);

/** With `isWhole`, it is one scene whatever its headings. */
export async function readFile(
  whole: string,
  context: Pick<Page, 'path' | 'problem' | 'picture'>,
  isWhole: boolean,
): Promise<ReadFile> {
  const tidy = whole
    .replace(/\r\n?/g, '\n')
    .replaceAll(COVER, '')
    // A Mac types a space that does not break when the key for # is still down.
    .replace(/^(?:[ \xa0>#*+-]|\w+:(?=\xa0))+/gm, (marks) => marks.replaceAll('\xa0', ' '))
    .normalize();
  const { source, stated } = frontMatterOf(tidy, context.problem);
  const covered = cover(source);
  const definitions = nodesIn(covered.root).filter((node) => node.type === 'definition');
  const page: Page = {
    ...context,
    ...covered,
    source,
    definitions: new Map(definitions.toReversed().map((one) => [one.identifier, one])),
  };
  if (page.unclosed) {
    const { opening, at } = page.unclosed;
    const line = source.slice(0, at).split('\n').length;
    page.problem(line, `This ${opening} is never closed, so all that follows is kept as notes.`);
  }

  const nodes = page.root.children;
  // A rule under a comment makes a heading of it.
  const headings = nodes.filter(
    (node): node is Heading =>
      node.type === 'heading' &&
      !/^[\ufdd0\s]+[-=\s]+$/.test(page.text.slice(startOf(node), endOf(node))),
  );
  const at = (level: number) => headings.filter(({ depth }) => depth === level);
  const level = isWhole ? undefined : [1, 2, 3, 4, 5, 6].find((depth) => at(depth).length > 1);
  const opening = level ? headings.findIndex(({ depth }) => depth === level) : headings.length;
  const starts = new Set<RootContent>(
    headings.slice(opening).filter(({ depth }) => depth <= (level ?? 0)),
  );
  const [top] = headings
    .slice(0, opening)
    .filter(({ depth }) => headings.every((other) => other.depth >= depth));
  const titled = top && at(top.depth).length === 1 ? top : undefined;

  const stretches: RootContent[][] = [[]];
  for (const node of nodes) {
    if (starts.has(node)) stretches.push([node]);
    else if (node !== titled) stretches.at(-1)?.push(node);
  }
  const own = titled && headingOf(page, titled);
  const title = stated.title ?? own?.title ?? titleOfPath(page.path) ?? 'An adventure';
  const [leading = [], ...rest] = stretches;
  const lead = await readScene(page, own?.title ?? title, leading, 1, own?.notes);
  const scenes = [];
  for (const [heading, ...inside] of rest as [Heading, ...RootContent[]][]) {
    const { title, notes } = headingOf(page, heading);
    const scene = await readScene(page, title ?? 'A scene', inside, lineOf(heading), notes);
    if (title || !isEmpty(scene)) scenes.push(scene);
  }
  return { path: page.path, stated, title, lead, scenes, isSplit: Boolean(level) };
}
