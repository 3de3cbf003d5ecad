import { describe, expect, it, onTestFinished } from 'vitest';
import { evolveCampaign } from '../campaign/evolve.ts';
import { LIMITS } from '../kernel/limits.ts';
import type { Shapes } from '../kernel/state.ts';
import type { System } from '../kernel/system.ts';
import { keptEvents } from '../upgrades/kept.ts';
import { checkVoidingAll, checkVoidingAndRestoring } from './corrections.ts';
import { freezeEventsAsWritten } from './freezing.ts';
import { RandomGame } from './random-game.ts';
import type { RandomPlayer } from './random-moves.ts';

/** These games keep one narrator, and no log from which to recall a message. */
const TESTED_APART = ['chairHanded', 'messageChanged', 'messageStarred'];
/** Chance seldom undoes a move of the autopilot's, so `autopilot/` has tests of its own for these. */
const HOLDS = ['autopilotHeld', 'autopilotReleased'];

/**
 * The suite that every rule system passes. `unused` are events that its random player seldom or never
 * leads to. The campaign's events are alike in every system, so only one that `coversCampaign` must reach them all.
 */
export function describeSystem<S extends Shapes>(
  system: System<S>,
  player: RandomPlayer<S>,
  {
    games = 10,
    steps = 500,
    hasSecrets = true,
    coversCampaign = false,
    unused = [] as string[],
  } = {},
): void {
  describe(`${system.id} under seeded random play`, () => {
    freezeEventsAsWritten();

    it('replays, folds, keeps its secrets, always has a next step, and reaches every event', () => {
      // Every step compares whole states, so the history is kept short. That also tries its limits.
      const limits = { ...LIMITS };
      Object.assign(LIMITS, { results: 14, removedCharacters: 3 });
      onTestFinished(() => void Object.assign(LIMITS, limits));
      const reached = new Set<string>();
      const everyType = [system.evolve, system.evolveSecret, coversCampaign ? evolveCampaign : {}]
        .flatMap((handlers) => Object.keys(handlers))
        .concat('diceDrawn', 'stepUndone', 'rollAsked')
        .filter(
          (type) =>
            ![...unused, ...Object.keys(keptEvents), ...TESTED_APART, ...HOLDS].includes(type),
        );
      const unreached = () => everyType.filter((type) => !reached.has(type));
      let twinChecks = 0;
      // A rare event may take a few more games.
      for (let seed = 1; seed <= games || (unreached().length && seed <= 4 * games); seed++) {
        const game = new RandomGame(system, player, seed, reached);
        for (let step = 0; step < steps; step++) game.step();
        twinChecks += game.twinChecks;
      }
      expect(unreached()).toEqual([]);
      expect(Object.keys(keptEvents).filter((type) => reached.has(type))).toEqual([]);
      expect(twinChecks > 0).toBe(hasSecrets);
    }, 600_000);

    it(
      'is as it was once a result has been voided and read again',
      () => checkVoidingAndRestoring(system, player),
      600_000,
    );

    it.runIf(system.fights)(
      'leaves nobody hurt once every result is void, in whatever order',
      () => checkVoidingAll(system, player),
      600_000,
    );
  });
}
