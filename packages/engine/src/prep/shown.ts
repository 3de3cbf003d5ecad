// All that players get of prep. Each picks its fields by name, so that nothing private rides along.
import { LIMITS } from '../kernel/limits.ts';
import { clipped } from '../kernel/clipped.ts';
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

export const aboutShown = ({ about = '' }: { about?: string }) => withoutLinks(about);

export const factionShown = ({ name, about, standing }: Omit<Written<'faction'>, 'kind'>) => ({
  name,
  about: aboutShown({ about }),
  standing: standing ?? 'neutral',
});

/** As much of a prepared secret as a dossier holds. The prep keeps it all. */
export const secretOf = ({ secret = '' }: { secret?: string }) => clipped(secret, LIMITS.passage);

/** A secret as revealing it would tell it, without the comments that its writer made to themselves. */
export const secretShown = (secret: string) =>
  withoutLinks(secret.replace(/%%[^]*?(%%|$)|<!--[^]*?(-->|$)/g, '')).trim();

export function handoutShown(piece: Written<'handout' | 'item' | 'picture'>) {
  const picture = piece.picture ? { picture: piece.picture } : {};
  if (piece.kind === 'picture') return { title: 'A picture', text: '', ...picture };
  const [title, text = ''] =
    piece.kind === 'item' ? [piece.name, piece.about] : [piece.title, piece.text];
  return { title, text: withoutLinks(text), ...picture };
}
