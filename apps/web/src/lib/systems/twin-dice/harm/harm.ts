import {
  FATE_WORDS,
  harmOf,
  harmTaken,
  peril,
  scratchesOf,
} from '@riposte/engine/systems/twin-dice';
import type { Character, Harm, Twin } from '@riposte/engine/systems/twin-dice';
import { percent } from '$lib/ui/text.ts';

/** The warning that harm needs, if it could remove a player character. */
export function warningFor(target: Character | undefined, amount: Twin<number>): string | null {
  const chance = target ? peril(target, amount) : 0;
  if (!target || !chance) return null;
  const risk = chance === 1 ? 'This will' : `There is a ${percent(chance)} chance that this will`;
  return `${risk} take ${target.name} out of the game for good.`;
}

/** "Odo: wounds on 3 and 6, and dies" */
export function effectOf({ target, amount, faces, fate }: Harm): string {
  const taken = scratchesOf(faces) || `${harmOf(amount)} to roll`;
  return `${target.name}: ${taken}${fate ? `, and ${FATE_WORDS[fate].event}` : ''}`;
}

/** How much more an NPC with a harm limit can take. */
export const harmLeft = (npc: Character) =>
  npc.harmLimit
    ? { value: Math.max(0, npc.harmLimit - harmTaken(npc)), of: npc.harmLimit, label: 'harm left' }
    : undefined;
