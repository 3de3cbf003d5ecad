// From the bytes of an export to a stored campaign. A duplicate is an export that never leaves the server.
import type { FileHandle } from 'node:fs/promises';
import { refuse } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import { checkDisk } from '../http/founding.ts';
import type { Services } from '../services.ts';
import type { Arrival } from '../storage/arrival.ts';
import { giveWay } from '../storage/pieces.ts';
import { checkedAside } from './checker.ts';
import type { Checked } from './checking.ts';
import { COPY_LIMITS } from './limits.ts';
import { keptPicture } from './pictures.ts';
import { openSpool } from './spool.ts';
import { Turns, type Ticket } from './turns.ts';

const BYTES_BETWEEN_LOOKS_AT_THE_DISK = 8 * 2 ** 20;

export class Importer {
  private readonly turns = new Turns();

  constructor(private readonly services: Pick<Services, 'store' | 'settings'>) {}

  /** Resolves to the new campaign's id. */
  import(
    caller: Pick<Ticket, 'user' | 'address'>,
    content: AsyncIterable<Uint8Array | string>,
    name?: string,
  ): Promise<string> {
    const { store, settings } = this.services;
    return this.turns.withTicket(caller, async (ticket) => {
      const file = await openSpool(settings.DATA_DIR);
      try {
        await this.spool(content, file, ticket);
        return await this.turns.inTurn(ticket, () =>
          store.campaigns.receive((arrival) => this.store(file, arrival, caller.user, name)),
        );
      } finally {
        await file.close();
      }
    });
  }

  private async spool(
    content: AsyncIterable<Uint8Array | string>,
    file: FileHandle,
    ticket: Ticket,
  ): Promise<void> {
    let lookedAt = 0;
    for await (const chunk of content) {
      this.turns.book(ticket, Buffer.byteLength(chunk));
      await file.appendFile(chunk).catch((error: NodeJS.ErrnoException) => {
        // On Postgres nothing else watches this disk.
        if (error.code !== 'ENOSPC') throw error;
        refuse('The server has no room for a file of that size.', 'limit');
      });
      if (ticket.bytes - lookedAt < BYTES_BETWEEN_LOOKS_AT_THE_DISK) continue;
      lookedAt = ticket.bytes;
      await checkDisk(this.services.store);
    }
  }

  private async store({ fd }: FileHandle, arrival: Arrival, user: string, name?: string) {
    const used = await this.services.store.usage.usedBy(user);
    const room = WIRE_LIMITS.storageBytes + COPY_LIMITS.storageOverrunBytes - used;
    const checkRoom = () => {
      if (arrival.bytes > room)
        refuse(
          `This campaign does not fit in what is left of your ${sizeInWords(WIRE_LIMITS.storageBytes)} on this server. Export and delete another to make room.`,
          'limit',
        );
    };

    for await (const batch of checkedAside(fd, { campaign: arrival.id, name })) {
      await checkDisk(this.services.store);
      await storeCommits(arrival, batch);
      checkRoom();
      for (const item of batch) {
        if (item.kind === 'end') await arrival.finish(user, item.summary, item);
        if (item.kind !== 'picture') continue;
        const webp = await keptPicture(Buffer.from(item.webp), user);
        await arrival.addPicture({ id: item.id, webp });
        checkRoom();
      }
      await giveWay();
    }
  }
}

async function storeCommits(arrival: Arrival, batch: Checked[]): Promise<void> {
  const commits = batch.filter((item) => item.kind === 'commit');
  if (commits[0])
    await arrival.addCommits(
      commits[0].system,
      commits.map(({ row }) => row),
    );
}
