// Whether an export is whole and can be played, found out as it is read.
import { evolveState, id, initialState, passageOf, pictureId, picturesIn } from '@riposte/engine';
import { LIMITS, promptsOf, Refusal, refuse, STATE_VERSION, viewFor } from '@riposte/engine';
import type { SeatId, State, System } from '@riposte/engine';
import { upgradeCommit } from '@riposte/engine/upgrades';
import { tooLarge, WIRE_LIMITS } from '@riposte/protocol';
import * as z from 'zod';
import { CommitPacker } from '../../storage/packed-commits.ts';
import { systemNamed } from '../../tables/systems.ts';
import { Checksum } from '../campaign-file.ts';
import { checkEvents, commitAt } from './commits.ts';
import { lastParts, reopened, type CopyPart } from '../copy-parts.ts';
import { COPY_LIMITS } from '../limits.ts';
import type { Source } from '../parsing.ts';
import { PlayLimits } from './play-limits.ts';
import { damaged, partsOf, wrongPart } from '../reading.ts';
import { weigh } from './values.ts';

/** A larger state is left for its first visit to build, since it would not fit in the worker twice. */
const LETTERS_IN_A_SAVED_STATE = 24e6;
/** Each handout counts once for every seat that has it. */
const LETTERS_IN_A_STATE = 300e6;
const LETTERS_IN_A_VIEW = 12 * LIMITS.lettersPerList;
const UNPLAYABLE = 'play cannot go on from it';

const aboutSchema = z.object({ system: z.string(), seat: id, snapshotVersion: z.string() });
const snapshotSchema = z.looseObject({ campaign: z.looseObject({}) });
const pictureSchema = z.object({ id: pictureId, webp: z.string() });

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
  readonly packer = new CommitPacker();
  private readonly system: System;
  private readonly format: number;
  private readonly seat: SeatId;
  private readonly limits: PlayLimits;
  private readonly snapshotDigest?: string;
  /** By the file's own word, so good for nothing but showing progress. */
  private readonly moves: number;
  private pictures?: number;
  private state: State;

  constructor(
    head: { version: number; about: unknown; snapshot: unknown },
    /** The copy's, if not the file's. */
    private readonly name?: string,
  ) {
    const about = aboutSchema.safeParse(head.about).data ?? wrongPart('about');
    const snapshot = snapshotSchema.safeParse(head.snapshot).data ?? wrongPart('snapshot');
    this.system = systemNamed(about.system);
    this.format = head.version;
    this.seat = about.seat;
    this.moves = Number(snapshot.seq) || 0;
    this.limits = new PlayLimits(this.system);
    this.state = initialState(this.system);
    // The log is the record. A snapshot in today's shape must agree with it.
    delete snapshot.campaign.practice;
    if (about.snapshotVersion === STATE_VERSION) this.snapshotDigest = digestOf(snapshot);
  }

  get hasBegun(): boolean {
    return this.state.seq > 0;
  }

  follow(item: unknown): void {
    const { system, state: before } = this;
    const written = commitAt(before.seq + 1, item);
    const senseless = `move ${written.seq} makes no sense`;
    const commit = orDamaged(senseless, () => upgradeCommit(system.id, this.format, written));
    checkEvents(system, commit);
    // Whoever imports a practice fight narrates it, as a campaign like any other.
    for (const [, event] of commit.events)
      if (event.type === 'campaignFounded') Reflect.deleteProperty(event, 'practice');
    const bytes = this.packer.add(commit);
    orDamaged(senseless, () => {
      this.state = evolveState(system, before, commit);
      passageOf(system, commit, this.state.setup);
      this.limits.checkStep(before, this.state, commit, bytes);
    });
  }

  takeCommits(): CopyPart {
    const [commits, { seq }] = [this.packer.take(), this.state];
    const [done, total] = [seq - commits.count, Math.max(seq, this.moves)];
    return {
      kind: 'commits',
      system: this.system.id,
      commits,
      progress: { step: 'moves', done, total },
    };
  }

  picture(id: string, webp: Buffer, done: number): CopyPart {
    this.pictures ??= orDamaged(
      UNPLAYABLE,
      () => picturesIn(viewFor(this.state, this.seat)).length,
    );
    const total = Math.max(done + 1, this.pictures);
    return { kind: 'picture', id, webp, progress: { step: 'pictures', done, total } };
  }

  end(): CopyPart[] {
    // Undo never passes the reopening.
    this.state = { ...this.state, rewinds: [] };
    const { system, state, seat } = this;
    if (this.snapshotDigest && this.snapshotDigest !== digestOf(viewFor(state, seat)))
      damaged('its snapshot does not match its story');
    const { letters } = weigh(state);
    if (letters > LETTERS_IN_A_STATE || weigh(viewFor(state, seat)).letters > LETTERS_IN_A_VIEW)
      refuse('This campaign holds more than any table can.', 'limit');

    const opening = orDamaged(UNPLAYABLE, () => this.reopened());
    return lastParts(system, opening, letters <= LETTERS_IN_A_SAVED_STATE);
  }

  /** The first move is made here, so that a state on which the rules would dawdle never reaches a table. */
  private reopened() {
    const { system, state, seat } = this;
    this.limits.checkAtEnd(state);
    if (!state.campaign.seats[seat]) damaged(UNPLAYABLE);
    // A busy machine may be slow once, but not every time.
    for (let tries = 0; tries < 3; tries++) {
      const start = performance.now();
      const decision = reopened(system, state, seat, this.name);
      promptsOf(system, decision.state);
      if (performance.now() - start <= COPY_LIMITS.firstMoveMs) return decision;
    }
    return damaged(UNPLAYABLE);
  }
}

export async function* checked(source: Source, name?: string): AsyncGenerator<CopyPart> {
  let replay!: Replay;
  const pictures = new Set<string>();
  for await (const part of partsOf(source)) {
    if (part.kind === 'head') replay = new Replay(part, name);
    else if (part.kind === 'commits') {
      replay.follow(part.item);
      if (replay.packer.isFull) yield replay.takeCommits();
    } else if (!replay.hasBegun) wrongPart('commits');
    else if (part.kind === 'pictures') {
      if (!replay.packer.isEmpty) yield replay.takeCommits();
      const { id, webp } = pictureSchema.safeParse(part.item).data ?? wrongPart('pictures');
      if (pictures.has(id)) wrongPart('pictures');
      if (pictures.add(id).size > WIRE_LIMITS.picturesPerCampaign)
        refuse(`A campaign holds ${WIRE_LIMITS.picturesPerCampaign} pictures.`, 'limit');
      if (Buffer.byteLength(webp, 'base64') > WIRE_LIMITS.pictureBytes)
        refuse(`A picture in this file: ${tooLarge(WIRE_LIMITS.pictureBytes)}`, 'limit');
      yield replay.picture(id, Buffer.from(webp, 'base64'), pictures.size - 1);
    } else if (part.kind === 'end') {
      if (!part.addsUp) damaged('it has changed since it was exported');
      if (!replay.packer.isEmpty) yield replay.takeCommits();
      yield* replay.end();
    }
  }
}
