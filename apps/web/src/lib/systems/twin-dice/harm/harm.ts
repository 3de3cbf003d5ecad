import { partStanding, sheetOrRemoved, type LedgerEntry } from '@riposte/engine';
import {
  facesTakenBy,
  FATE_WORDS,
  fateDealtBy,
  harmDealtBy,
  harmOf,
  harmTaken,
  isHarmful,
  peril,
  SCRATCHES,
  scratchesOf,
  twin,
  usualHarm,
} from '@riposte/engine/systems/twin-dice';
import type {
  Character,
  Entry,
  Harm,
  Outcome,
  Play,
  Twin,
} from '@riposte/engine/systems/twin-dice';
import { percent } from '$lib/ui/text.ts';

/** The warning that harm needs, if it could remove a player character. */
export function warningFor(target: Character | undefined, amount: Twin<number>): string | null {
  const chance = target ? peril(target, amount) : 0;
  if (!target || !chance) return null;
  const risk = chance === 1 ? 'This will' : `There is a ${percent(chance)} chance that this will`;
  return `${risk} take ${target.name} out of the game for good.`;
}

/** The same for an earlier entry under a new ruling, whose usual harm replaces what it dealt. */
export function riskOfRereading(play: Play, entry: Entry, outcome: Outcome, intent = entry.intent) {
  const aimedAt = entry.reading?.kind === 'read' && isHarmful(entry) && entry.reading.target;
  const target = aimedAt && sheetOrRemoved(play, aimedAt.id);
  if (!target || (outcome === entry.outcome && intent === entry.intent)) return null;
  const effects = harmDealtBy(play, entry.id)?.effects ?? [];
  const dealt = twin((kind) => effects.filter(({ field }) => field === SCRATCHES[kind]));
  const scratched = twin((kind) =>
    target.scratched[kind].filter(
      (face) => !dealt[kind].some((effect) => effect.adds === face && partStanding(effect)),
    ),
  );
  const usual = usualHarm({ ...entry, outcome, intent });
  const healed = twin((kind) => dealt[kind].filter(({ repaired }) => repaired).length);
  const amount = twin((kind) => Math.max(0, usual[kind] - healed[kind]));
  return warningFor({ ...target, scratched }, amount);
}

/** "Odo: wounds on 3 and 6, and dies" */
export function effectOf(harm: LedgerEntry<Harm>): string {
  const [{ who, amount }, fate] = [harm, fateDealtBy(harm)];
  const taken = scratchesOf(facesTakenBy(harm)) || `${harmOf(amount)} to roll`;
  return `${who.name}: ${taken}${fate ? `, and ${FATE_WORDS[fate].event}` : ''}`;
}

/** How much more an NPC with a harm limit can take. */
export const harmLeft = (npc: Character) =>
  npc.harmLimit
    ? { value: Math.max(0, npc.harmLimit - harmTaken(npc)), of: npc.harmLimit, label: 'harm left' }
    : undefined;
