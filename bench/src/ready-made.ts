import { startingPart } from '@riposte/engine/setting';
import type { ContestsPart } from '@riposte/engine/systems/contests';

const { readyMade } = startingPart<ContestsPart>('contests');

/** Fantasy's ready-made characters for Contests, with their weapons as a new table lists them. */
export const READY_MADE = Object.fromEntries(
  Object.entries(readyMade).map(([key, sheet]) => [
    key,
    { ...sheet, armour: sheet.armour ?? 0, weapons: sheet.weapons.map((one) => `w0-${one}`) },
  ]),
) as Record<'duellist' | 'bulwark', ContestsPart['readyMade'][string] & { armour: number }>;
