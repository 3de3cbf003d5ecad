import { klona } from 'klona/json';
import { evolveCampaign } from '../campaign/evolve.ts';
import { replaced } from '../campaign/lists.ts';
import { evolvePapers, papersOf, type Papers } from '../campaign/papers.ts';
import { emptyCampaign, type Campaign } from '../campaign/state.ts';
import { LIMITS } from '../limits.ts';
import { compartmentsFor, compartmentsOf } from './audience.ts';
import { changed } from './changed.ts';
import { known } from './refusal.ts';
import type { System, SystemView } from './system.ts';
import { handlerFor } from './types.ts';
import type {
  Addressed,
  ByType,
  Commit,
  KernelEvent,
  SeatId,
  SecretRestored,
  Shapes,
  State,
  View,
} from './types.ts';

/** Raise when the shape of the kernel's or the campaign's state changes. */
export const KERNEL_STATE_VERSION = 2;

function countDraw(view: View, { number, next }: { number: number; next?: string }): void {
  view.draws = number;
  if (next) view.seal = { number: (view.seal?.number ?? 0) + 1, hash: next };
}

export const evolveKernel: ByType<KernelEvent, [view: View], void> = {
  diceDrawn: countDraw,
  diceHidden: countDraw,
  diceSealed(view, { next }) {
    view.seal = { number: 0, hash: next };
  },
  rollAsked(view, { roll }) {
    view.rolls = [...view.rolls, roll];
  },
  throwMade(view, { roll, index, faces, entered }) {
    const waiting = known(view.rolls.find(({ id }) => id === roll));
    const throws = waiting.throws.with(index, { ...known(waiting.throws[index]), faces, entered });
    view.rolls = replaced(view.rolls, { ...waiting, throws });
  },
  rollClosed(view, { roll }) {
    view.rolls = view.rolls.filter(({ id }) => id !== roll);
  },
  clockSet(view, { clock }) {
    view.clock = clock;
  },
  setupChanged(view, { changes }) {
    view.setup = { ...view.setup, ...changes };
  },
  narratorStoodIn() {},
  stepUndone(view, { play, rolls }) {
    view.play = play;
    view.rolls = rolls;
    view.undos += 1;
    view.undoable = view.undoable.slice(0, -1);
  },
};

export function initialState<S extends Shapes>(system: System<S>): State<S> {
  return {
    seq: 0,
    campaign: emptyCampaign,
    ...system.initial(),
    rolls: [],
    secrets: {},
    papers: {},
    clock: null,
    draws: 0,
    seal: null,
    undos: 0,
    undoable: [],
    rewinds: [],
  };
}

const draftPlay = <S extends Shapes>({ draft = klona }: SystemView<S>, play: S['play']) =>
  draft(play);

/** A copy that events may edit. Only `play` is edited in place; the rest is replaced. */
export function draftOf<S extends Shapes, V extends View<S>>(system: SystemView<S>, view: V): V {
  const draft = changed(view);
  draft.play = draftPlay(system, view.play);
  return draft;
}

/** Keeps an event and play apart, unless the system never edits what they could share. */
export const apart = <S extends Shapes, Event>({ draft }: SystemView<S>, event: Event) =>
  draft ? event : klona(event);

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
  const ofPapers = handlerFor<[Papers], Partial<Papers>>(evolvePapers, event);
  if (!ofPapers) return applySecret(system, draft, compartments, event);
  for (const compartment of compartments.filter((one) => one !== 'server')) {
    const papers = papersOf(draft, compartment);
    draft.papers = { ...draft.papers, [compartment]: { ...papers, ...ofPapers(papers, event) } };
  }
}

function applyPublic<S extends Shapes>(
  system: SystemView<S>,
  draft: View<S>,
  event: { type: string },
): void {
  const ofSystem = handlerFor<[S['play']], undefined>(system.evolve, event);
  if (ofSystem) return ofSystem(draft.play, apart(system, event));
  const ofKernel = handlerFor<[View<S>], undefined>(evolveKernel, event);
  if (ofKernel) {
    ofKernel(draft, event);
    // Later events of the commit must not edit the play that this one carries.
    if (event.type === 'stepUndone') draft.play = draftPlay(system, draft.play);
    return;
  }
  const ofCampaign = known(handlerFor<[Campaign], Partial<Campaign>>(evolveCampaign, event));
  draft.campaign = { ...draft.campaign, ...ofCampaign(draft.campaign, event) };
}

const restoreSecret = (_: object, event: { type: string }) => (event as SecretRestored).secret;

function applySecret<S extends Shapes>(
  system: SystemView<S>,
  draft: View<S>,
  compartments: string[],
  event: { type: string },
): void {
  const evolve =
    event.type === 'secretRestored'
      ? restoreSecret
      : known(handlerFor<[S['secret']], S['secret']>(system.evolveSecret, event));
  const secrets = (draft.secrets = changed(draft.secrets));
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
