// Factions that were written in the journal, for an export of the prep.
import { documentsOf, folded, type State } from '@riposte/engine';
import type { Written } from '@riposte/engine/prep';
import type { Prep } from './writing.ts';

/** Those that no scene has go in one of their own. How the party stands with a faction it knows is play, and stays behind. */
export function withFactions(state: State, scenes: Prep['scenes']): Prep['scenes'] {
  const dossiers = new Map(documentsOf(state, 'narrator').dossiers.map((one) => [one.id, one]));
  const prepared = new Set(
    scenes
      .flatMap(({ pieces = [] }) => pieces)
      .flatMap((piece) => (piece.kind === 'faction' ? folded(piece.name) : [])),
  );
  const unshown = [...dossiers.values()].flatMap((dossier) => dossier.unshown ?? []);
  const pieces = [...state.campaign.met, ...unshown]
    .filter(({ kind, name }) => kind === 'faction' && !prepared.has(folded(name)))
    .map((faction): Written<'faction'> => ({
      kind: 'faction',
      name: faction.name,
      about: faction.about?.replace(/\s+/g, ' '),
      secret: dossiers.get(faction.id)?.secret ?? faction.secret,
      ...(unshown.includes(faction) && { standing: faction.standing, hidden: true }),
    }));
  return pieces.length ? [...scenes, { title: 'Factions', text: '', pieces }] : scenes;
}
