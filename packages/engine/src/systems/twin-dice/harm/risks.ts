// What harm could do, before it is dealt (T9). The rules and the narrator's warnings both read it here.
import { sheetOrRemoved } from '#cast';
import { controllerOf } from '#kernel';
import { partStanding } from '#ledger';
import { chanceOfRuin, twin, type Character, type Row, type Twin } from '../character/character.ts';
import { outcomeOf } from '../checks/outcomes.ts';
import type { Attempt, Entry } from '../events.ts';
import { isHarmful, isReachable, usualHarm } from '../fight/queries.ts';
import type { Play, TwinDiceView } from '../state.ts';
import { harmDealtBy, SCRATCHES } from './scratches.ts';

export interface Blow {
  target: Character;
  amount: Twin<number>;
  /** The harm that it takes the place of. */
  replaces?: string;
}

/** The chance that a player character is removed, counting real dice that are still to be rolled for earlier harm. */
export function peril(
  { rolls, campaign }: Pick<TwinDiceView, 'rolls' | 'campaign'>,
  { target, amount, replaces }: Blow,
): number {
  // Someone who has changed sides is still their player's.
  const isPlayed =
    controllerOf(campaign, target.id) !== campaign.narrator && !target.shown && !target.harmLimit;
  if (!(target.role === 'player' || isPlayed) || !(amount.action + amount.approach)) return 0;
  const owed = rolls.flatMap(({ purpose, throws }) =>
    purpose.kind === 'harm' && purpose.harm !== replaces && throws[0]?.character === target.id
      ? purpose.owed
      : [],
  );
  const spared = twin(
    (kind) =>
      1 - chanceOfRuin(target, kind, amount[kind] + owed.filter((one) => one === kind).length),
  );
  return 1 - spared.action * spared.approach;
}

/** A row with another intent keeps the target only if both mean harm. Otherwise a parry would turn into self-harm. */
function aimedAnew(entry: Entry, intent = entry.intent): Pick<Entry, 'intent' | 'target'> {
  const target = entry.reading?.kind === 'read' ? entry.reading.target : entry.target;
  if (intent === entry.intent || (isHarmful(entry) && isHarmful({ intent })))
    return { intent, target };
  return { intent, target: intent === 'defend' ? entry.who : null };
}

/** The same dice under another ruling. */
export function ruledOn<Rolled extends Attempt | Entry>(
  attempt: Rolled,
  rows: Twin<Row>,
  harder = attempt.harder,
): Rolled {
  const ruled = {
    ...attempt,
    ...twin((kind) => ({ ...attempt[kind], row: rows[kind] })),
    ...(attempt.kind === 'entry' && aimedAnew(attempt, rows.action.intent)),
    harder,
  };
  return { ...ruled, outcome: outcomeOf(ruled, attempt.faces) };
}

/** The latest entry goes back on the list when it is corrected, for the narrator to read again. */
export const goesBack = ({ fight }: Play, { id, reading }: Entry) =>
  fight !== null && isReachable(fight, id) && reading?.kind !== 'lapsed';

/** An earlier one that changes has its harm replaced. */
export const isDealtAgain = (play: Play, before: Entry, after: Entry) =>
  !goesBack(play, before) &&
  before.reading?.kind === 'read' &&
  (after.outcome !== before.outcome || after.intent !== before.intent);

/** The usual harm of its new outcome, less what had been healed, on the target as they were without the old. */
export function blowOfRereading(play: Play, before: Entry, after: Entry): Blow | undefined {
  const sheet = after.target && sheetOrRemoved(play, after.target.id);
  if (!sheet || !isDealtAgain(play, before, after)) return undefined;
  const old = harmDealtBy(play, before.id);
  const dealt = twin((kind) => old?.effects.filter(({ field }) => field === SCRATCHES[kind]) ?? []);
  const scratched = twin((kind) =>
    sheet.scratched[kind].filter(
      (face) => !dealt[kind].some((one) => one.adds === face && partStanding(one)),
    ),
  );
  const amount = twin((kind) =>
    Math.max(0, usualHarm(after)[kind] - dealt[kind].filter(({ repaired }) => repaired).length),
  );
  return { target: { ...sheet, scratched }, amount, replaces: old?.id };
}
