import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Identity } from '../identity/identity.ts';
import type { Settings } from '../settings.ts';
import { outsiderOf } from '../sharing/gate.ts';

/** Whom a cost falls on: a person, or else all the strangers at an address. */
export interface Caller {
  address: string;
  person?: string;
}

/** One IPv6 network has more addresses than anyone could count, so its first half stands for it. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

export class Callers {
  private hasWarned = false;

  constructor(
    private readonly settings: Settings,
    private readonly identity: Identity,
    private readonly warn: (message: string) => void,
  ) {}

  /** Everyone is a stranger while the database is down. */
  async of(request: IncomingMessage): Promise<Caller> {
    const address = networkOf(outsiderOf(request)?.address ?? this.addressOf(request));
    return { address, person: await this.identity.userOf(request.headers).catch(() => undefined) };
  }

  private addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = headers['x-forwarded-for'];
    // The last entry: a client can write anything into the earlier ones.
    if (forwarded && this.settings.TRUST_PROXY)
      return String(forwarded).split(',').at(-1)?.trim() ?? '';
    if (!this.settings.TRUST_PROXY && (forwarded ?? headers.forwarded ?? headers['x-real-ip']))
      this.warnOfProxy();
    return socket.remoteAddress ?? '';
  }

  private warnOfProxy(): void {
    if (this.hasWarned) return;
    this.hasWarned = true;
    this.warn(
      'A request came through a proxy, but TRUST_PROXY is not set, so all newcomers share one rate limit and cookies are not Secure. If the proxy is yours, set TRUST_PROXY=true.',
    );
  }
}
