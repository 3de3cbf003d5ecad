import type { Addressed, Commit } from './events.ts';
import { known } from './refusal.ts';
import type { Rewind, Shapes, State } from './state.ts';
import type { SystemView } from './system.ts';

/** What the latest step's undo brings back. A compartment that is newer than the step is left empty. */
export function rewound<S extends Shapes>(system: SystemView<S>, state: State<S>): Rewind<S> {
  const { play, rolls, secrets } = known(state.rewinds[state.undoable.length - 1]);
  const restored = Object.keys(state.secrets).map(
    (compartment) => [compartment, secrets[compartment] ?? system.emptySecret()] as const,
  );
  return { play, rolls, secrets: Object.fromEntries(restored) };
}

/** A commit as phones need it: an undo is followed by the view that it restores. */
export function withRestoredView<S extends Shapes, Sent extends Commit<S>>(
  system: SystemView<S>,
  before: State<S>,
  commit: Sent,
  forPhones = (play: S['play']) => play,
): Sent {
  const undo = commit.events.findIndex(([, { type }]) => type === 'stepUndone');
  if (undo < 0) return commit;
  const { play, rolls, secrets } = rewound(system, before);
  const { server, ...others } = secrets;
  const restored: Addressed<S>[] = [
    ['everyone', { type: 'playRestored', play: forPhones(play), rolls }],
    ...Object.entries(others).map(([to, secret]): Addressed<S> => [
      to === 'narrator' ? to : [to],
      { type: 'secretRestored', secret },
    ]),
  ];
  return { ...commit, events: commit.events.toSpliced(undo + 1, 0, ...restored) };
}
