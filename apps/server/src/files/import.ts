// From the bytes of an export, or from a campaign that is here, to a new one.
import { isPortrait, refuse } from '@riposte/engine';
import { sizeInWords, WIRE_LIMITS } from '@riposte/protocol';
import { checkDisk } from '../campaigns/space.ts';
import type { Services } from '../services.ts';
import type { IncomingCampaign } from '../storage/incoming-campaign.ts';
import { yieldToSockets } from '../storage/pieces.ts';
import type { SeatContext } from '../story/reader.ts';
import { exportCampaign } from './campaign-file.ts';
import { checkedInWorker } from './checking/checker.ts';
import type { CopyPart } from './copy-parts.ts';
import { partsOfDuplicate } from './duplicate.ts';
import { COPY_LIMITS } from './limits.ts';
import { tableOf } from '../http/access.ts';
import type { OnProgress } from '../http/progress.ts';
import { keptPicture } from '../pictures/preparing.ts';
import { withUpload } from './spool.ts';
import type { Ticket } from './copy-queue.ts';

const LARGEST_STATE_COPIED_HERE = 4 * 2 ** 20;

export type Caller = Pick<Ticket, 'user' | 'address'> & { onProgress?: OnProgress };

export class Importer {
  constructor(private readonly services: Services) {}

  /** Resolves to the new campaign's id. */
  import(
    caller: Caller,
    content: AsyncIterable<Uint8Array | string>,
    name?: string,
  ): Promise<string> {
    return withUpload(this.services, caller, content, (fd, ticket) =>
      this.receive(caller, ticket, checkedInWorker(fd, name)),
    );
  }

  duplicate(caller: Caller, original: SeatContext, name: string): Promise<string> {
    const { store } = this.services;
    // A large state is built again only where its memory is bounded.
    if (tableOf(this.services, original).size >= LARGEST_STATE_COPIED_HERE)
      return this.import(caller, exportCampaign(store, original), name);
    return this.services.copies.withTicket(caller, async (ticket) => {
      ticket.bytes = (await store.usage.at(original.id)).bytes;
      return this.receive(caller, ticket, partsOfDuplicate(store, original, name));
    });
  }

  private receive(caller: Caller, ticket: Ticket, parts: AsyncIterable<CopyPart>): Promise<string> {
    return this.services.copies.inTurn(ticket, () =>
      this.services.store.campaigns.receive((incoming) => this.store(parts, incoming, caller)),
    );
  }

  private async store(
    parts: AsyncIterable<CopyPart>,
    incoming: IncomingCampaign,
    { user, onProgress }: Caller,
  ) {
    const used = await this.services.store.usage.usedBy(user);
    const room = WIRE_LIMITS.storageBytes + COPY_LIMITS.storageOverrunBytes - used;
    const checkRoom = () => {
      if (incoming.bytes > room)
        refuse(
          `This campaign does not fit in what is left of your ${sizeInWords(WIRE_LIMITS.storageBytes)} on this server. Export and delete another to make room.`,
          'limit',
        );
    };

    for await (const part of parts) {
      await checkDisk(this.services.store);
      if (part.kind === 'end') return incoming.finish(user, part.summary, part);
      if (part.progress) onProgress?.(part.progress);
      if (part.kind === 'commits') await incoming.addCommits(part.system, part.commits);
      else
        await incoming.addPicture({
          id: part.id,
          webp: await keptPicture(Buffer.from(part.webp), user, isPortrait(part.id)),
        });
      checkRoom();
      await yieldToSockets();
    }
  }
}
