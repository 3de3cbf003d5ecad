// Whether an export is whole and can be played, found out as it is read.
import { decide, evolveState, id, initialState, pictureId, promptsOf } from '@riposte/engine';
import { LIMITS, Refusal, refuse, tell, viewFor } from '@riposte/engine';
import type { SeatId, SharedCommand, State, System } from '@riposte/engine';
import { commandId, tooLarge, WIRE_LIMITS } from '@riposte/protocol';
import { z } from 'zod';
import { secureDice } from '../dice.ts';
import { newCommandId } from '../ids.ts';
import type { CommitRow, SnapshotRow } from '../storage/incoming-campaign.ts';
import { summaryOf, type Summary } from '../storage/summary.ts';
import { toRow, type StoredCommit } from '../storage/commit-log.ts';
import { versionOf } from '../storage/snapshots.ts';
import { systemNamed } from '../tables/systems.ts';
import { Checksum } from './campaign-file.ts';
import { COPY_LIMITS } from './limits.ts';
import type { Source } from './parsing.ts';
import { PlayLimits } from './play-limits.ts';
import { damaged, partsOf, wrongPart } from './reading.ts';
import { hasInheritedId, hasSafeValues, weigh } from './values.ts';

/** A larger state is left for its first visit to build, since it would not fit in the worker twice. */
const LETTERS_IN_A_SAVED_STATE = 24e6;
/** Each handout counts once for every seat that has it. */
const LETTERS_IN_A_STATE = 300e6;
const LETTERS_IN_A_VIEW = 12 * LIMITS.lettersPerList;
const UNPLAYABLE = 'play cannot go on from it';

const aboutSchema = z.object({ system: z.string(), seat: id, snapshotVersion: z.string() });
const snapshotSchema = z.looseObject({ campaign: z.looseObject({}) });
const pictureSchema = z.object({ id: pictureId, webp: z.string() });
const audience = z.union([z.enum(['everyone', 'narrator']), z.array(id).max(2 * LIMITS.seats)]);
const commitSchema = z.strictObject({
  id: commandId,
  at: z.int().min(0).max(8e15),
  seq: z.int(),
  events: z.array(z.tuple([audience, z.object({ type: z.string() })])),
  undo: z.enum(['step', 'stop']).optional(),
});

/** The campaign that is to be made, and its name if that is not the file's. */
export interface Destination {
  campaign: string;
  name?: string;
}

/** What is to be stored, in order. Nothing is sure until the end. */
export type Checked =
  | { kind: 'commit'; system: string; row: CommitRow }
  | { kind: 'picture'; id: string; webp: Uint8Array }
  | { kind: 'end'; summary: Summary; snapshot?: SnapshotRow };

const digestOf = (view: unknown) => new Checksum().addInPieces(view).digest();

/** What a forged event makes a rule throw is the file's fault. */
function orDamaged<Result>(cause: string, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal) throw thrown;
    return damaged(cause);
  }
}

class Replay {
  readonly system: System;
  /** For a commit that cannot edit play, and so needs no copy of it. */
  private readonly sharingPlay: System;
  private readonly seat: SeatId;
  private readonly limits: PlayLimits;
  private readonly snapshotDigest?: string;
  private state: State;

  constructor(
    head: { about: unknown; snapshot: unknown },
    private readonly destination: Destination,
  ) {
    const about = aboutSchema.safeParse(head.about).data ?? wrongPart('about');
    const snapshot = snapshotSchema.safeParse(head.snapshot).data ?? wrongPart('snapshot');
    this.system = systemNamed(about.system);
    this.sharingPlay = { ...this.system, draft: (play) => play };
    this.seat = about.seat;
    this.limits = new PlayLimits(this.system);
    this.state = initialState(this.system);
    // The log is the record. A snapshot in today's shape must agree with it.
    delete snapshot.campaign.practice;
    if (about.snapshotVersion === versionOf(this.system)) this.snapshotDigest = digestOf(snapshot);
  }

  get hasBegun(): boolean {
    return this.state.seq > 0;
  }

  follow(item: unknown): CommitRow {
    const [before, commit] = [this.state, item as StoredCommit];
    const seq = before.seq + 1;
    if (commitSchema.safeParse(commit).data?.seq !== seq || !hasSafeValues(commit))
      damaged(`move ${seq} is missing or cannot be read`);
    // Whoever imports a practice fight narrates it, as a campaign like any other.
    for (const [, event] of commit.events)
      if (event.type === 'campaignFounded') Reflect.deleteProperty(event, 'practice');
    const row = toRow(this.destination.campaign, commit);
    this.limits.checkCommit(commit, row.body);
    orDamaged(`move ${seq} makes no sense`, () => {
      const editsPlay = commit.events.some(([, { type }]) => type in this.system.evolve);
      this.state = evolveState(editsPlay ? this.system : this.sharingPlay, before, commit);
      tell(this.system, commit);
      this.limits.checkStep(before, this.state, row.body);
    });
    return row;
  }

  *end(): Generator<Checked> {
    // Undo never passes the reopening.
    this.state = { ...this.state, rewinds: [] };
    const { system, state, seat } = this;
    if (this.snapshotDigest && this.snapshotDigest !== digestOf(viewFor(state, seat)))
      damaged('its snapshot does not match its story');
    const { letters } = weigh(state);
    if (letters > LETTERS_IN_A_STATE || weigh(viewFor(state, seat)).letters > LETTERS_IN_A_VIEW)
      refuse('This campaign holds more than any table can.', 'limit');

    const { commit, state: opened } = orDamaged(UNPLAYABLE, () => this.reopened());
    const row = toRow(this.destination.campaign, { id: newCommandId(), at: Date.now(), ...commit });
    yield { kind: 'commit', system: system.id, row };
    yield {
      kind: 'end',
      summary: orDamaged(UNPLAYABLE, () => summaryOf(system, opened)),
      ...(letters <= LETTERS_IN_A_SAVED_STATE && {
        snapshot: { seq: opened.seq, version: versionOf(system), state: JSON.stringify(opened) },
      }),
    };
  }

  /** The first move is made here, so that a state on which the rules would dawdle never reaches a table. */
  private reopened() {
    const { system, state, seat } = this;
    this.limits.checkInFull(state);
    if (hasInheritedId(state) || !state.campaign.seats[seat]) damaged(UNPLAYABLE);
    const name = this.destination.name ?? state.campaign.name;
    const command: SharedCommand = { type: 'reopenCopy', seat, name };
    // A busy machine may be slow once, but not every time.
    for (let tries = 0; tries < 3; tries++) {
      const [start, context] = [
        performance.now(),
        { actor: null, now: Date.now(), dice: secureDice },
      ];
      const decision = decide(system, state, command, context);
      if (!decision.ok) break;
      promptsOf(system, decision.state);
      if (performance.now() - start <= COPY_LIMITS.firstMoveMs) return decision;
    }
    return damaged(UNPLAYABLE);
  }
}

export async function* checked(source: Source, destination: Destination): AsyncGenerator<Checked> {
  let replay!: Replay;
  const pictures = new Set<string>();
  for await (const part of partsOf(source)) {
    if (part.kind === 'head') replay = new Replay(part, destination);
    else if (part.kind === 'commits')
      yield { kind: 'commit', system: replay.system.id, row: replay.follow(part.item) };
    else if (!replay.hasBegun) wrongPart('commits');
    else if (part.kind === 'pictures') {
      const { id, webp } = pictureSchema.safeParse(part.item).data ?? wrongPart('pictures');
      if (pictures.has(id)) wrongPart('pictures');
      if (pictures.add(id).size > WIRE_LIMITS.picturesPerCampaign)
        refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
      if (Buffer.byteLength(webp, 'base64') > WIRE_LIMITS.pictureBytes)
        refuse(`A picture in this file: ${tooLarge(WIRE_LIMITS.pictureBytes)}`, 'limit');
      yield { kind: 'picture', id, webp: Buffer.from(webp, 'base64') };
    } else if (part.kind === 'end') {
      if (!part.addsUp) damaged('it has changed since it was exported');
      yield* replay.end();
    }
  }
}
