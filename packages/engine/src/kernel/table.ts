import type {
  Addressed,
  Commit,
  PrivateAudience,
  PrivateEvent,
  PublicEvent,
  SharedEvent,
} from './events.ts';
import { applyEvent, draftOf } from './evolve.ts';
import type { Shapes, State } from './state.ts';
import type { Context, System, Table } from './system.ts';

/** Far more than any command writes. It stops a rule that loops, such as on a forged import. */
const MOST_EVENTS = 10_000;
const ROLL_EVENTS = new Set(['rollAsked', 'throwMade', 'rollClosed']);

/** The table that `decide` hands to a rule. */
export class WorkingTable<S extends Shapes = Shapes> implements Table<S> {
  readonly state: State<S>;
  readonly isWatched: boolean = true;
  private readonly events: Addressed<S>[] = [];
  private idsMade = 0;
  private playChanged = false;
  private outlastsUndo = false;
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

  get secret(): S['secret'] {
    return this.state.secrets.server ?? this.system.emptySecret();
  }

  get byNarrator(): boolean {
    return this.context.actor === this.campaign.narrator;
  }

  get hasDrawn(): boolean {
    return this.state.draws !== this.before.draws;
  }

  announce(event: PublicEvent<S>): void {
    this.write(['everyone', event]);
    if (event.type in this.system.evolveCampaign)
      this.system.react?.(this, event as SharedEvent<S>);
    else this.playChanged ||= event.type in this.system.evolve || ROLL_EVENTS.has(event.type);
  }

  confide(audience: PrivateAudience, event: PrivateEvent<S>): void {
    this.write([audience, event]);
    this.playChanged ||= !(event.type in this.system.evolveDocuments);
  }

  passOn(audience: PrivateAudience, event: PrivateEvent<S>): void {
    this.write([audience, event]);
  }

  outlastUndo(): void {
    this.outlastsUndo = true;
  }

  stopUndo(): void {
    this.newsShown = true;
  }

  newId(letter: string): string {
    const id = `${letter}${this.before.seq + 1}`;
    return this.idsMade++ === 0 ? id : `${id}-${this.idsMade}`;
  }

  toCommit(): Commit<S> {
    const commit: Commit<S> = { seq: this.before.seq + 1, events: this.events };

    if (this.hasDrawn || this.newsShown || (this.playChanged && this.outlastsUndo))
      commit.undo = 'stop';
    else if (this.playChanged && this.state.undos === this.before.undos) commit.undo = 'step';
    return commit;
  }

  private write(addressed: Addressed<S>): void {
    if (this.events.push(addressed) > MOST_EVENTS)
      throw new Error('A rule does not come to an end.');
    applyEvent(this.system, this.state, addressed);
  }
}
