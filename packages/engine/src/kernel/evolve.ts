import { compartmentsFor, compartmentsOf } from './audience.ts';
import { copyWith, withKey } from './copies.ts';
import type { Addressed, ByType, Commit, Handlers, KernelEvent, RestoredView } from './events.ts';
import { LIMITS } from './limits.ts';
import { replaced, without } from './lists.ts';
import { known } from './refusal.ts';
import { rewound } from './restored-view.ts';
import type { SeatId, Shapes, State, View } from './state.ts';
import type { System, SystemView } from './system.ts';

function countDraw(
  view: View,
  _: SystemView,
  { number, next }: { number: number; next?: string },
): void {
  view.draws = number;
  if (next) view.seal = { number: (view.seal?.number ?? 0) + 1, hash: next };
}

type PlayRestored = Extract<RestoredView, { type: 'playRestored' }>;

const evolveKernel: ByType<KernelEvent | PlayRestored, [view: View, SystemView], void> = {
  diceDrawn: countDraw,
  diceHidden: countDraw,
  diceSealed(view, _, { next }) {
    view.seal = { number: 0, hash: next };
  },
  rollAsked(view, _, { roll }) {
    view.rolls = [...view.rolls, roll];
  },
  throwMade(view, _, { roll, index, faces, entered }) {
    const waiting = known(view.rolls.find(({ id }) => id === roll));
    const throws = waiting.throws.with(index, { ...known(waiting.throws[index]), faces, entered });
    view.rolls = replaced(view.rolls, { ...waiting, throws });
  },
  rollClosed(view, _, { roll }) {
    view.rolls = without(view.rolls, roll);
  },
  clockSet(view, _, { clock }) {
    view.clock = clock;
  },
  setupChanged(view, _, { changes }) {
    view.setup = copyWith(view.setup, changes);
  },
  narratorStoodIn() {},
  stepUndone(view, system) {
    if ('rewinds' in view) {
      const { play, rolls, secrets } = rewound(system, view as State);
      Object.assign(view, { play: system.draft(play), rolls, secrets });
    }
    view.undos += 1;
    view.undoable = view.undoable.slice(0, -1);
  },
  playRestored(view, system, { play, rolls }) {
    view.play = system.draft(play);
    view.rolls = rolls;
  },
};

export function initialState<S extends Shapes>(system: System<S>): State<S> {
  return {
    seq: 0,

    ...system.initial(),
    rolls: [],
    secrets: {},
    documents: {},
    clock: null,
    draws: 0,
    seal: null,
    undos: 0,
    undoable: [],
    rewinds: [],
  };
}

/** A copy whose fields events may assign to. States share all that is inside it. */
export function draftOf<S extends Shapes, V extends View<S>>(system: SystemView<S>, view: V): V {
  const draft = copyWith(view);
  draft.play = system.draft(view.play);
  return draft;
}

/** Applies one event to a draft. A private event can reach only its audience's compartments. */
export function applyEvent<S extends Shapes>(
  system: SystemView<S>,
  draft: View<S>,
  [audience, event]: Addressed<S>,
  viewer?: SeatId,
): void {
  if (audience === 'everyone') return applyPublic(system, draft, event);
  const held = viewer === undefined ? null : compartmentsOf(draft.campaign, viewer);
  const compartments = compartmentsFor(audience).filter((one) => !held || held.includes(one));
  const ofDocuments = system.evolveDocuments[event.type];
  if (!ofDocuments) return applySecret(system, draft, compartments, event);
  for (const compartment of compartments.filter((one) => one !== 'server')) {
    const documents = ofDocuments(draft.documents[compartment], event);
    draft.documents = withKey(draft.documents, compartment, documents);
  }
}

function applyPublic<S extends Shapes>(
  system: SystemView<S>,
  draft: View<S>,
  event: { type: string },
): void {
  const [ofPlay, ofCampaign] = [system.evolve[event.type], system.evolveCampaign[event.type]];
  ofPlay?.(draft.play, event);
  if (ofCampaign) draft.campaign = copyWith(draft.campaign, ofCampaign(draft.campaign, event));
  else if (!ofPlay)
    known((evolveKernel as object as Handlers<[View, object], void>)[event.type])(
      draft,
      system,
      event,
    );
}

function secretHandler<S extends Shapes>(
  system: SystemView<S>,
  { secrets }: View<S>,
  type: string,
) {
  if (type === 'secretsReopened') return () => secrets.narrator ?? system.emptySecret();
  if (type !== 'secretRestored') return known(system.evolveSecret[type]);
  return (_: object, event: object) => (event as { secret: S['secret'] }).secret;
}

function applySecret<S extends Shapes>(
  system: SystemView<S>,
  draft: View<S>,
  compartments: string[],
  event: { type: string },
): void {
  const evolve = secretHandler(system, draft, event.type);
  const secrets = (draft.secrets = copyWith(draft.secrets));
  // Teammates mostly know the same, and then go on sharing one copy of it.
  let before, after;
  for (const compartment of compartments) {
    if (!after || secrets[compartment] !== before) {
      before = secrets[compartment];
      after = evolve(before ?? system.emptySecret(), event);
    }
    secrets[compartment] = after;
  }
}

function closeView(draft: View, { seq, undo }: Omit<Commit, 'events'>): void {
  draft.seq = seq;
  if (undo === 'stop') draft.undoable = [];
  if (undo === 'step') draft.undoable = [...draft.undoable, seq].slice(-LIMITS.undoSteps);
}

/** Ends a commit on the server, keeping what undo will need. */
export function closeState<S extends Shapes>(
  before: State<S>,
  draft: State<S>,
  commit: Commit<S>,
): State<S> {
  closeView(draft, commit);
  const { play, rolls, secrets } = before;
  draft.rewinds =
    commit.undo === 'step'
      ? [...before.rewinds, { play, rolls, secrets }].slice(-LIMITS.undoSteps)
      : before.rewinds.slice(0, draft.undoable.length);
  return draft;
}

/** The server's state after a stored commit. */
export function evolveState<S extends Shapes>(
  system: SystemView<S>,
  state: State<S>,
  commit: Commit<S>,
): State<S> {
  const draft = draftOf(system, state);
  for (const event of commit.events) applyEvent(system, draft, event);
  return closeState(state, draft, commit);
}

/** A seat's view after the part of a commit that it was sent. */
export function evolveView<S extends Shapes>(
  system: SystemView<S>,
  view: View<S>,
  commit: Commit<S>,
  viewer: SeatId,
): View<S> {
  const draft = draftOf(system, view);
  for (const event of commit.events) applyEvent(system, draft, event, viewer);
  closeView(draft, commit);
  return draft;
}
