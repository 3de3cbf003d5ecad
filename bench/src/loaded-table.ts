import { known } from '@riposte/engine';

export const CLIENTS_PER_TABLE = 6;

export interface Played {
  type: string;
  /** Summed over the table's clients. */
  bytes: number;
}

export interface Playing {
  /** Gets ready for this many moves, if that takes work. */
  prepare?(moves: number): void;
  /** Makes the next move, and resolves when every client has it. */
  play(): Promise<Played>;
  close(): void;
}

/** Six clients with at most one command in flight, on any of the servers measured. */
export abstract class LoadedTable implements Playing {
  private inFlight?: Played & { missing: number; done(played: Played): void };

  protected get isBusy(): boolean {
    return this.inFlight !== undefined;
  }

  abstract play(): Promise<Played>;
  abstract close(): void;

  protected awaitDelivery(type: string): Promise<Played> {
    return new Promise(
      (done) => (this.inFlight = { type, bytes: 0, missing: CLIENTS_PER_TABLE, done }),
    );
  }

  protected delivered(frame: Buffer): void {
    const flight = known(this.inFlight);
    flight.bytes += frame.length;
    if (--flight.missing) return;
    this.inFlight = undefined;
    flight.done(flight);
  }
}
