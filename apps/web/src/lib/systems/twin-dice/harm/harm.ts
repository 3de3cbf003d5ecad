import { say, type LedgerEntry, type Worded } from '@riposte/engine';
import {
  facesTakenBy,
  FATE_WORDS,
  fateDealtBy,
  harmOf,
  harmTaken,
  scratchesOf,
} from '@riposte/engine/systems/twin-dice';
import type { Blow, Character, Harm } from '@riposte/engine/systems/twin-dice';
import { percent } from '$lib/ui/text.ts';

export function warningOf({ target }: Blow, risk: number): string {
  const will = risk === 1 ? 'This will' : `There is a ${percent(risk)} chance that this will`;
  return `${will} take ${target.name} out of the game for good.`;
}

/** "Odo: wounds on 3 and 6, and dies" */
export function effectOf(setup: Worded, harm: LedgerEntry<Harm>): string {
  const [{ who, amount }, fate] = [harm, fateDealtBy(harm)];
  const taken = scratchesOf(setup, facesTakenBy(harm)) || `${harmOf(setup, amount)} to roll`;
  return `${who.name}: ${taken}${fate ? `, and ${say(setup, FATE_WORDS[fate].event)}` : ''}`;
}

/** How much more an NPC with a harm limit can take. */
export const harmLeft = (npc: Character) =>
  npc.harmLimit
    ? { value: Math.max(0, npc.harmLimit - harmTaken(npc)), of: npc.harmLimit, label: 'harm left' }
    : undefined;
