// The one way in which a stored commit reaches today's format, whether it is loaded, imported or restored.
import { known, type Commit } from '#kernel';
import { toFormat2 } from './format-2/step.ts';
import type { Step } from './step.ts';

/** The first leads from format 1 to 2. A released step is never changed or removed. */
export const STEPS: readonly Step[] = [toFormat2];

/** The format in which commits are stored and exported. */
export const FORMAT = STEPS.length + 1;

/** `ran` hears of each upgrade that is used, such as "2 contests sheetEdited". */
export function upgradeCommit<Stored extends Commit>(
  system: string,
  format: number,
  commit: Stored,
  ran?: (upgrade: string) => void,
): Stored {
  if (format === FORMAT) return commit;
  const { shared, systems } = known(STEPS[format - 1]);
  const own = systems[system] ?? {};
  const whole = { seq: commit.seq, events: commit.events.map(([, event]) => event) };

  const events = commit.events.flatMap(([audience, event]) => {
    const upgrades = [own, shared].find((upgrades) => Object.hasOwn(upgrades, event.type));
    if (upgrades) ran?.(`${format + 1} ${upgrades === own ? system : 'shared'} ${event.type}`);
    return [upgrades?.[event.type]?.(event, whole) ?? event].flat().map((next) => [audience, next]);
  });
  return upgradeCommit(system, format + 1, { ...commit, events }, ran);
}

/** Every upgrade, named as `upgradeCommit` names it. */
export const allUpgrades = () =>
  STEPS.flatMap(({ shared, systems }, index) =>
    Object.entries({ shared, ...systems }).flatMap(([owner, upgrades]) =>
      Object.keys(upgrades).map((type) => `${index + 2} ${owner} ${type}`),
    ),
  );
