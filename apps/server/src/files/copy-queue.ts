// Whose copy runs when. One that is still uploading holds nothing but its own address's allowance.
import { WIRE_LIMITS } from '@riposte/protocol';
import { HttpError } from '../http/errors.ts';
import { Queues } from '../limits/queues.ts';
import { COPY_LIMITS } from './limits.ts';

export interface Ticket {
  user: string;
  address: string;
  /** How much of its file is on the disk. */
  bytes: number;
  isUploaded: boolean;
}

const busy = (who: string) =>
  new HttpError(429, `${who} has too many copies under way. Try again when some have finished.`);

export class CopyQueue {
  private readonly tickets = new Set<Ticket>();
  private readonly queues = new Queues();

  async withTicket<Result>(
    caller: Pick<Ticket, 'user' | 'address'>,
    work: (ticket: Ticket) => Promise<Result>,
  ): Promise<Result> {
    if (this.from(caller.address).length >= COPY_LIMITS.copiesPerAddress)
      throw busy('Your network');
    this.checkRoomToWait();
    const ticket = { ...caller, bytes: 0, isUploaded: false };
    this.tickets.add(ticket);
    try {
      return await work(ticket);
    } finally {
      this.tickets.delete(ticket);
    }
  }

  book(ticket: Ticket, bytes: number): void {
    ticket.bytes += bytes;
    const booked = this.from(ticket.address).reduce((sum, { bytes }) => sum + bytes, 0);
    if (booked > WIRE_LIMITS.importBytes) throw busy('Your network');
  }

  /** Small files never wait for large ones, and no person or address has more than one place in a lane. */
  inTurn<Result>(ticket: Ticket, work: () => Promise<Result>): Promise<Result> {
    this.checkRoomToWait();
    ticket.isUploaded = true;
    const lane = ticket.bytes <= COPY_LIMITS.smallCopyBytes ? 'small' : 'large';
    return this.queues.run(`${lane} person ${ticket.user}`, 1, () =>
      this.queues.run(`${lane} address ${ticket.address}`, 1, () =>
        this.queues.run(lane, COPY_LIMITS.copiesRunning, work),
      ),
    );
  }

  private from(address: string): Ticket[] {
    return [...this.tickets].filter((ticket) => ticket.address === address);
  }

  private checkRoomToWait(): void {
    if (
      [...this.tickets].filter(({ isUploaded }) => isUploaded).length >= COPY_LIMITS.copiesWaiting
    )
      throw busy('The server');
  }
}
