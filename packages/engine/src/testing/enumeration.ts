import { decide } from '../kernel/decide.ts';
import type { Commit } from '../kernel/events.ts';
import type { SeatId, Shapes, State } from '../kernel/state.ts';
import type { System } from '../kernel/system.ts';
import type { AnyCommand } from './game.ts';

export interface Branch<S extends Shapes> {
  chance: number;
  state: State<S>;
  /** The commits made on the way here. */
  commits: Commit<S>[];
}

/** Decides a command once for every way that its dice can fall. A refusal is an error. */
export function everyOutcome<S extends Shapes>(
  system: System<S>,
  from: Branch<S> | State<S>,
  actor: SeatId | null,
  command: AnyCommand,
): Branch<S>[] {
  const start = 'chance' in from ? from : { chance: 1, state: from, commits: [] };
  const branches: Branch<S>[] = [];
  // An odometer. Which dice are asked for may depend on the faces before them.
  const dials: { sides: number; face: number }[] = [];
  do {
    let drawn = 0;
    const dice = {
      roll: (asked: readonly number[]) =>
        asked.map((sides) => (dials[drawn++] ??= { sides, face: 1 }).face),
    };
    const decision = decide(system, start.state, command, { actor, now: 0, dice });
    if (!decision.ok) throw new Error(`${command.type} was refused: ${decision.refusal.message}`);
    branches.push({
      chance: dials.reduce((chance, { sides }) => chance / sides, start.chance),
      state: decision.state,
      commits: [...start.commits, decision.commit],
    });
    dials.length = dials.findLastIndex(({ sides, face }) => face < sides) + 1;
    const last = dials.at(-1);
    if (last) last.face++;
  } while (dials.length);
  return branches;
}

export const chanceThat = <S extends Shapes>(
  branches: Branch<S>[],
  holds: (branch: Branch<S>) => boolean,
) => branches.reduce((sum, branch) => sum + (holds(branch) ? branch.chance : 0), 0);
