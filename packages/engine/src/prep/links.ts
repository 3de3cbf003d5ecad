// `[[Name]]` and `[[Name|shown]]`, as Obsidian writes them.
import { folded } from '../kernel/folding.ts';
import type { PreparedScene, Written } from '../campaign/prepared.ts';

/** With `!` in front it is an embed. */
export const WIKI_LINK = /(?<!\\)(!?)\[\[([^[\]\n]+)\]\]/g;

export function linkIn(inside: string) {
  // In a table the bar is escaped.
  const [target = '', ...rest] = inside.split(/\\?\|/).map((part) => part.trim());
  const [path = '', ...headings] = target.split('#');
  const name = path.replace(/^.*\//, '').replace(/\.md$/i, '');
  const heading = headings.findLast((one) => !one.startsWith('^')) ?? '';
  return { path, name, heading, shown: rest.join('|') || name || heading };
}

/** As players get it. Where a link leads is the narrator's. */
export const withoutLinks = (text: string) =>
  text.replace(WIKI_LINK, (_, embed, inside) => (embed ? '' : linkIn(inside).shown));

export const titleOf = (piece: Written) => ('name' in piece ? piece.name : piece.title);

export interface Linked {
  scene: string;
  piece?: string;
}

/** Where a link leads. What is near `from` comes first, since names repeat in a long adventure. */
export function linkFinder(scenes: readonly PreparedScene[]) {
  const named = new Map<string, (Linked & { file?: string })[]>();
  const add = (name: string, linked: Linked, file?: string) => {
    const [key, found] = [folded(name), { ...linked, file }];
    if (!named.get(key)?.push(found)) named.set(key, [found]);
  };
  const stemOf = ({ origin }: PreparedScene) => origin && folded(linkIn(origin.file).name);
  for (const scene of scenes) add(scene.title, { scene: scene.id }, stemOf(scene));
  for (const scene of scenes)
    for (const piece of scene.pieces ?? [])
      add(titleOf(piece), { scene: scene.id, piece: piece.id }, stemOf(scene));
  for (const scene of scenes) if (scene.origin) add(stemOf(scene) ?? '', { scene: scene.id });

  return (inside: string, from: PreparedScene): Linked | undefined => {
    const { path, name, heading } = linkIn(inside);
    const all = (wanted: string) => (wanted && named.get(folded(wanted))) || [];
    const file = name ? folded(name) : stemOf(from);
    const candidates = [...all(inside.split('|')[0] ?? ''), ...all(path), ...all(name)];
    const found =
      all(heading).find((one) => one.file === file) ??
      candidates.find(({ scene, piece }) => piece && scene === from.id) ??
      candidates[0];
    return found && { scene: found.scene, ...(found.piece && { piece: found.piece }) };
  };
}
