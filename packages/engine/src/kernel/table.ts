import { evolveCampaign } from '../campaign/evolve.ts';
import { evolvePapers } from '../campaign/papers.ts';
import type { CampaignEvent } from '../campaign/state.ts';
import { apart, applyEvent, draftOf } from './evolve.ts';
import type { System } from './system.ts';
import type {
  Addressed,
  Commit,
  PrivateAudience,
  PrivateEvent,
  PublicEvent,
  SeatId,
  Shapes,
  SpentKey,
  State,
} from './types.ts';

/** The only source of chance. Returns one face for each die, from 1 to its sides. */
export interface Dice {
  roll(sides: readonly number[]): number[];
  /** Dice that can be checked give their key, to the first draw that asks. */
  spendKey?(): SpentKey | undefined;
}

export interface Context {
  /** A seat, or null when the server itself acts. */
  actor: SeatId | null;
  now: number;
  dice: Dice;
}

/** Far more than any command writes. It stops a rule that loops, such as on a forged import. */
const MOST_EVENTS = 10_000;
const ROLL_EVENTS = new Set(['rollAsked', 'throwMade', 'rollClosed']);

/** One command's working copy of a campaign. Each event is applied as it is written, so rules read on from it. */
export class Table<S extends Shapes = Shapes> {
  readonly state: State<S>;
  private readonly events: Addressed<S>[] = [];
  private idsMade = 0;
  private playChanged = false;
  private journalChanged = false;
  private newsShown = false;

  constructor(
    readonly system: System<S>,
    private readonly before: State<S>,
    readonly context: Context,
  ) {
    this.state = draftOf(system, before);
  }

  get play(): S['play'] {
    return this.state.play;
  }

  get setup(): S['setup'] {
    return this.state.setup;
  }

  get campaign() {
    return this.state.campaign;
  }

  /** Every secret there is, as the server knows it. */
  get secret(): S['secret'] {
    return this.state.secrets.server ?? this.system.emptySecret();
  }

  get byNarrator(): boolean {
    return this.context.actor === this.campaign.narrator;
  }

  get hasDrawn(): boolean {
    return this.state.draws !== this.before.draws;
  }

  /** Writes an event that everyone sees. */
  announce(event: PublicEvent<S>): void {
    const { journal } = this.campaign;
    this.write(['everyone', event]);
    if (event.type in evolveCampaign) {
      this.journalChanged ||= journal !== this.campaign.journal;
      this.system.react?.(this, event as CampaignEvent);
    } else {
      this.playChanged ||= event.type in this.system.evolve || ROLL_EVENTS.has(event.type);
    }
  }

  /** Writes an event that only `audience` sees. */
  confide(audience: PrivateAudience, event: PrivateEvent<S>): void {
    this.write([audience, event]);
    this.playChanged ||= !(event.type in evolvePapers);
  }

  /** Marks this commit as a reveal, which undo never passes (G2). Rolls mark themselves. */
  stopUndo(): void {
    this.newsShown = true;
  }

  /** An id that is never used again in this campaign, even after an undo. */
  newId(letter: string): string {
    const id = `${letter}${this.before.seq + 1}`;
    return this.idsMade++ === 0 ? id : `${id}-${this.idsMade}`;
  }

  toCommit(): Commit<S> {
    const commit: Commit<S> = { seq: this.before.seq + 1, events: this.events };
    // Undo leaves the journal alone, so it could take back only half of a step that wrote there.
    if (this.hasDrawn || this.newsShown || (this.playChanged && this.journalChanged))
      commit.undo = 'stop';
    else if (this.playChanged && this.state.undos === this.before.undos) commit.undo = 'step';
    return commit;
  }

  private write(addressed: Addressed<S>): void {
    // The event may point into the draft, which later events will edit.
    const record = apart(this.system, addressed);
    if (this.events.push(record) > MOST_EVENTS) throw new Error('A rule does not come to an end.');
    applyEvent(this.system, this.state, record);
  }
}
