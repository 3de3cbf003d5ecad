// People choose where notices go, so they must not be able to aim the server at its own network.
import type { LookupAddress } from 'node:dns';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string, signal: AbortSignal) => Promise<LookupAddress[]>;

/** Its message is for whoever gave the address, and never repeats it. */
export class BadAddress extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** A network without IPv4 reaches an IPv4 host at this prefix. */
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.parse(address);
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast';
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(12).join('.'));
  return parsed.range() === 'unicast' && parsed.match(GLOBAL_IPV6);
}

/** The only addresses that a request to `given` may connect to. Every one that its name has must be public. */
export async function checkAddress(given: string, resolve: Resolver, signal: AbortSignal) {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.protocol !== 'https:') throw new BadAddress('The address must start with https://.');
  if (url.username || url.password)
    throw new BadAddress('The address must not hold a name or a password.');
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = ipaddr.isValid(host)
    ? [{ address: host, family: host.includes(':') ? 6 : 4 }]
    : await resolve(host, signal).catch(() => []);
  // One answer for both, or it would tell which names the server's own network has.
  if (!addresses.length || !addresses.every(({ address }) => isPublic(address)))
    throw new BadAddress('The address does not lead to a host on the public internet.');
  return { url, addresses };
}
