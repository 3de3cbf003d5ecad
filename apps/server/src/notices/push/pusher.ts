import type { PushSettings } from '@riposte/protocol';
import { HttpError } from '../../http/errors.ts';
import { publicAddress } from '../../lan.ts';
import type { NoticeServices } from '../services.ts';
import type { PushDevice, PushKeys } from '../../storage/notices/push-devices.ts';
import type { Answer, Outgoing } from '../outgoing.ts';

/** What the service worker shows. */
export interface Notice {
  /** The same in a repeat. */
  id: string;
  /** It takes the place of an earlier one with the same tag. */
  tag: string;
  title: string;
  body: string;
  /** The page that a tap opens, from the home page. */
  path: string;
}

const KEPT_MS = 2 * 24 * 3_600_000;
/** A signature lasts twelve hours, and is used again for half of that. */
const SIGNATURE_MS = 6 * 3_600_000;
const MOST_SIGNATURES = 100;
/** Apple's service refuses a push that names no contact, or one at localhost. */
const NO_CONTACT = 'mailto:riposte@example.org';

/** A server where nobody turns notifications on never loads it. */
const library = () => import('web-push');

async function encrypted({ keys }: PushSettings['subscription'], text: string): Promise<Buffer> {
  return (await library()).encrypt(keys.p256dh, keys.auth, text, 'aes128gcm').cipherText;
}

/** Encrypts (RFC 8291), signs (RFC 8292) and sends (RFC 8030) one notice. */
export class Pusher {
  private readonly signatures = new Map<string, { header: string; madeAt: number }>();

  constructor(
    private readonly services: () => NoticeServices,
    private readonly outgoing: Outgoing,
  ) {}

  async keys(): Promise<PushKeys> {
    return this.services().store.pushDevices.keys((await library()).generateVAPIDKeys);
  }

  async check(subscription: PushSettings['subscription']): Promise<void> {
    await encrypted(subscription, 'A trial').catch(() => {
      throw new HttpError(400, "The subscription's keys cannot be used.");
    });
    await this.outgoing.check(subscription.endpoint);
  }

  /** `keptMs` is how long it may wait for a device that is off. A device whose subscription has ended is dropped. */
  async push(
    { subscription, session, home }: PushDevice,
    notice: Notice,
    keptMs = KEPT_MS,
  ): Promise<Answer> {
    const { endpoint } = subscription;
    // A device that came by a tunnel must be led to today's. Any other knows its own way.
    const text = JSON.stringify({
      ...notice,
      home: (home && publicAddress(this.services())) || null,
    });
    // No Topic, which would let a later push replace one that has not arrived: Apple refuses some.
    const headers = {
      authorization: await this.signatureFor(new URL(endpoint).origin),
      'content-type': 'application/octet-stream',
      'content-encoding': 'aes128gcm',
      ttl: String(Math.ceil(keptMs / 1000)),
      urgency: 'high',
    };
    const answer = await this.outgoing.post(endpoint, headers, await encrypted(subscription, text));
    if (answer.status === 404 || answer.status === 410)
      await this.services().store.pushDevices.remove(session, endpoint);
    return answer;
  }

  private async signatureFor(audience: string): Promise<string> {
    const known = this.signatures.get(audience);
    if (known && Date.now() - known.madeAt < SIGNATURE_MS) return known.header;
    const home = publicAddress(this.services());
    const isContact = home?.startsWith('https:') && new URL(home).hostname.includes('.');
    const { publicKey, privateKey } = await this.keys();
    const { Authorization: header } = (await library()).getVapidHeaders(
      audience,
      home && isContact ? new URL(home).origin : NO_CONTACT,
      publicKey,
      privateKey,
      'aes128gcm',
    );
    if (this.signatures.size >= MOST_SIGNATURES) this.signatures.clear();
    this.signatures.set(audience, { header, madeAt: Date.now() });
    return header;
  }
}
