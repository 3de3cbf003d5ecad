import { applyEvent, finishReadyRoll, known, WorkingTable } from '#kernel';
import type {
  Asking,
  Command,
  Dice,
  PrivateAudience,
  PrivateEvent,
  PublicEvent,
  Shapes,
  State,
  System,
} from '#kernel';
import { NO_LEDGER } from '../ledger/state.ts';

/**
 * A table for play that nobody watches. It runs a system's own rules on one copy of the state,
 * and leaves out what only a real table needs: records, the ledger, schemas, audiences, undo and the clock.
 */
export class Sandbox<S extends Shapes = Shapes> extends WorkingTable<S> {
  override readonly isWatched = false;
  private secrets: S['secret'];
  private ids = 0;

  constructor(system: System<S>, start: State<S>, dice: Dice) {
    super(system, start, { actor: start.campaign.narrator, now: 0, dice });
    this.state.play.ledger = NO_LEDGER;
    this.secrets = start.secrets.server ?? system.emptySecret();
  }

  override get secret(): S['secret'] {
    return this.secrets;
  }

  override announce(event: PublicEvent<S>): void {
    const evolve = this.system.evolve[event.type];
    if (evolve) evolve(this.state.play, event);
    else applyEvent(this.system, this.state, ['everyone', event]);
  }

  override confide(_: PrivateAudience, event: PrivateEvent<S>): void {
    const evolve = this.system.evolveSecret[event.type];
    if (evolve) this.secrets = evolve(this.secrets, event);
  }

  override newId(letter: string): string {
    return `${letter}0-${++this.ids}`;
  }

  /** The command is not parsed, so it must give every field that has a default. */
  obey(command: Command, question?: S['question'] & Asking): void {
    known(this.system.commands[command.type]).decide(this, command as never, question as never);
    this.carryOn();
  }

  carryOn(): void {
    do this.system.advance?.(this);
    while (finishReadyRoll(this));
  }
}
