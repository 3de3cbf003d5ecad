// What an import and a duplicate are both stored from.
import { decide } from '@riposte/engine';
import type { SeatId, SharedCommand, State, System } from '@riposte/engine';
import type { Progress } from '@riposte/protocol';
import { secureDice } from '../dice.ts';
import { newCommandId } from '../ids.ts';
import { packed, type PackedCommits } from '../storage/packed-commits.ts';
import { snapshotRowOf, type SnapshotRow } from '../storage/snapshots.ts';
import { summaryOf, type Summary } from '../storage/summary.ts';

/** In the order of storing. Nothing is sure until the end. */
export type CopyPart =
  | { kind: 'commits'; system: string; commits: PackedCommits; progress?: Progress }
  | { kind: 'picture'; id: string; webp: Uint8Array; progress: Progress }
  | { kind: 'end'; summary: Summary; snapshot?: SnapshotRow };

/** The copy's first move, which asks again for whatever was secret from the seat that made it. */
export function reopened(system: System, state: State, seat: SeatId, name = state.campaign.name) {
  const command: SharedCommand = { type: 'reopenCopy', seat, name };
  const context = { actor: null, now: Date.now(), dice: secureDice };
  const decision = decide(system, state, command, context);
  if (!decision.ok) throw new Error(decision.refusal.message);
  return decision;
}

export function lastParts(
  system: System,
  { commit, state }: ReturnType<typeof reopened>,
  savesState = true,
): CopyPart[] {
  const commits = packed([{ id: newCommandId(), at: Date.now(), ...commit }]);
  return [
    { kind: 'commits', system: system.id, commits },
    {
      kind: 'end',
      summary: summaryOf(state),
      ...(savesState && { snapshot: snapshotRowOf(state) }),
    },
  ];
}
