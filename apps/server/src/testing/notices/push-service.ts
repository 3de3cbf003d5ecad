// A push service and its phones, written from the RFCs and sharing no code with what sends to them.
import { createDecipheriv, createECDH, createPublicKey, hkdfSync } from 'node:crypto';
import { randomBytes, randomUUID, verify } from 'node:crypto';
import type { PushSettings, QuietHours } from '@riposte/protocol';
import type { Notice } from '../../notices/push/pusher.ts';
import type { Call, Reply, Service } from './network.ts';

const HOST = 'push.test';
const bytes = (base64 = '') => Buffer.from(base64, 'base64url');
const derived = (key: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', key, salt, info, length));

export class Phone {
  readonly endpoint = `https://${HOST}/send/${randomUUID()}`;
  readonly notices: (Notice & { home: string | null })[] = [];
  private readonly pair = createECDH('prime256v1');
  private readonly publicKey = this.pair.generateKeys();
  private readonly auth = randomBytes(16);
  isGone = false;

  /** `serverKey` is the only one that may sign for this subscription. */
  constructor(readonly serverKey = '') {}

  settings(quiet: QuietHours | null = null, zone = 'UTC'): PushSettings {
    const [p256dh, auth] = [this.publicKey.toString('base64url'), this.auth.toString('base64url')];
    return { subscription: { endpoint: this.endpoint, keys: { p256dh, auth } }, zone, quiet };
  }

  /** RFC 8291: a salt, a record size, the sender's key, and one record. */
  receive(body: Buffer): void {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    if (body[20] !== 65 || record.length > body.readUInt32BE(16)) throw new Error('A bad header');
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.publicKey, sender]);
    const secret = derived(this.pair.computeSecret(sender), this.auth, info, 32);
    const decipher = createDecipheriv(
      'aes-128-gcm',
      derived(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derived(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    this.notices.push(JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString()));
  }
}

/** RFC 8292, and the contact that Apple's service insists on. */
function isSignedBy(serverKey: string, authorization = ''): boolean {
  const [, signed = '', claims, signature, key] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (key !== serverKey) return false;
  const [x, y] = [1, 33].map((at) => bytes(key).toString('base64url', at, at + 32));
  const signer = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const { aud, exp, sub } = JSON.parse(bytes(claims).toString());
  const left = exp - Date.now() / 1000;
  return (
    verify(
      'sha256',
      Buffer.from(signed),
      { key: signer, dsaEncoding: 'ieee-p1363' },
      bytes(signature),
    ) &&
    aud === `https://${HOST}` &&
    left > 0 &&
    left <= 24 * 3600 &&
    /^(mailto:.+@|https:\/\/)[^/]+\./.test(sub)
  );
}

export class PushService implements Service {
  readonly host = HOST;
  private readonly phones = new Map<string, Phone>();

  subscribe(serverKey: string): Phone {
    const phone = new Phone(serverKey);
    this.phones.set(phone.endpoint, phone);
    return phone;
  }

  answer({ url, headers, body }: Call): Reply {
    const phone = this.phones.get(url.href);
    if (!phone) return [404];
    if (phone.isGone) return [410];
    if (!headers.authorization) return [401];
    if (!isSignedBy(phone.serverKey, headers.authorization)) return [403];
    if (!/^\d+$/.test(String(headers.ttl)) || headers['content-encoding'] !== 'aes128gcm')
      return [400];
    if (body.length > 4096) return [413];
    phone.receive(body);
    return [201];
  }
}
