// What confirming the consequences that wait would do, each after those before it (M20, M21).
import { characterIn } from '#cast';
import type { CharacterId } from '#kernel';
import { hitsLeft, isQuick, MOST } from '../character/character.ts';
import { concerned, consequencesIn, isGrave, isWounding, type Scene } from '../queries.ts';

export function foreseenHarm(scene: Scene) {
  const { play } = scene;
  const harmSoFar: Record<CharacterId, number> = {};
  const mayBeDown = new Set<CharacterId>();

  function nextWound(id: CharacterId, isCrushing?: boolean) {
    const [taken, unlessDown] = [(harmSoFar[id] = (harmSoFar[id] ?? 0) + 1), mayBeDown.has(id)];
    const number = Math.min(characterIn(play, id).wounds.length + taken, MOST.wounds + 1);
    const grave = isGrave(scene, id, number, isCrushing);
    if (grave || number > MOST.wounds) mayBeDown.add(id);
    return { number, grave, unlessDown };
  }

  // Wounds already under way come first.
  for (const task of play.tasks.filter((task) => isWounding(task) || task.kind === 'woundDue')) {
    const { grave } = (task.kind === 'call' ? task.aim : task) as { grave?: boolean };
    for (const id of concerned(task)) nextWound(id, grave);
  }

  return consequencesIn(play).map((task) => {
    const victim = characterIn(play, task.victim);
    const { hits, grave } = task.proposed;
    if (!isQuick(victim.ratings)) {
      const wounds = Array.from({ length: victim.out ? 0 : hits }, () =>
        nextWound(victim.id, grave),
      );
      return { task, wounds, fells: false };
    }
    const left = hitsLeft(victim) - (harmSoFar[victim.id] ?? 0);
    harmSoFar[victim.id] = (harmSoFar[victim.id] ?? 0) + hits;
    return { task, wounds: [], fells: !victim.out && left > 0 && hits >= left };
  });
}
