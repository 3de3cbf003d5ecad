// From the bytes of an export to a stored campaign. A duplicate is an export that never leaves the server.
import type { FileHandle } from 'node:fs/promises';
import { refuse } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import { checkDisk } from '../campaigns/creating.ts';
import type { Services } from '../services.ts';
import type { IncomingCampaign } from '../storage/incoming-campaign.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import { checkedInWorker } from './checker.ts';
import type { Checked } from './checking.ts';
import { COPY_LIMITS } from './limits.ts';
import { keptPicture } from '../pictures/preparing.ts';
import { openSpool } from './spool.ts';
import { CopyQueue, type Ticket } from './copy-queue.ts';

const BYTES_BETWEEN_LOOKS_AT_THE_DISK = 8 * 2 ** 20;

export class Importer {
  private readonly queue = new CopyQueue();

  constructor(private readonly services: Pick<Services, 'store' | 'settings'>) {}

  /** Resolves to the new campaign's id. */
  import(
    caller: Pick<Ticket, 'user' | 'address'>,
    content: AsyncIterable<Uint8Array | string>,
    name?: string,
  ): Promise<string> {
    const { store, settings } = this.services;
    return this.queue.withTicket(caller, async (ticket) => {
      const file = await openSpool(settings.DATA_DIR);
      try {
        await this.spool(content, file, ticket);
        return await this.queue.inTurn(ticket, () =>
          store.campaigns.receive((incoming) => this.store(file, incoming, caller.user, name)),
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
      this.queue.book(ticket, Buffer.byteLength(chunk));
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

  private async store({ fd }: FileHandle, incoming: IncomingCampaign, user: string, name?: string) {
    const used = await this.services.store.usage.usedBy(user);
    const room = WIRE_LIMITS.storageBytes + COPY_LIMITS.storageOverrunBytes - used;
    const checkRoom = () => {
      if (incoming.bytes > room)
        refuse(
          `This campaign does not fit in what is left of your ${sizeInWords(WIRE_LIMITS.storageBytes)} on this server. Export and delete another to make room.`,
          'limit',
        );
    };

    for await (const batch of checkedInWorker(fd, { campaign: incoming.id, name })) {
      await checkDisk(this.services.store);
      await storeCommits(incoming, batch);
      checkRoom();
      for (const item of batch) {
        if (item.kind === 'end') await incoming.finish(user, item.summary, item);
        if (item.kind !== 'picture') continue;
        const webp = await keptPicture(Buffer.from(item.webp), user);
        await incoming.addPicture({ id: item.id, webp });
        checkRoom();
      }
      await yieldToSockets();
    }
  }
}

async function storeCommits(incoming: IncomingCampaign, batch: Checked[]): Promise<void> {
  const commits = batch.filter((item) => item.kind === 'commit');
  if (commits[0])
    await incoming.addCommits(
      commits[0].system,
      commits.map(({ row }) => row),
    );
}
