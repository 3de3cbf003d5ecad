// All that players get of prep. Each picks its fields by name, so that nothing private rides along.
import { LIMITS } from '../kernel/limits.ts';
import { clipped } from '../kernel/names.ts';
import type { PreparedScene, Written } from '../campaign/prepared.ts';
import { withoutLinks } from './links.ts';

export const sceneShown = ({ title, text, picture, place, zones }: Omit<PreparedScene, 'id'>) => ({
  title,
  text: withoutLinks(text),
  ...(picture && { picture }),
  ...(place && { place }),
  ...(zones && { zones }),
});

export const personShown = ({ name, face, about = '' }: Written<'character'>) => ({
  name,
  text: clipped(withoutLinks(about), LIMITS.phrase),
  ...(face && { face }),
});

export function handoutShown(piece: Written<'handout' | 'item' | 'picture'>) {
  const picture = piece.picture ? { picture: piece.picture } : {};
  if (piece.kind === 'picture') return { title: 'A picture', text: '', ...picture };
  const [title, text = ''] =
    piece.kind === 'item' ? [piece.name, piece.about] : [piece.title, piece.text];
  return { title, text: withoutLinks(text), ...picture };
}
