import type { IncomingMessage } from 'node:http';
import type { NetworkInterfaceInfo } from 'node:os';
import { isLoopback, type Reach } from '@riposte/protocol';
import type { Settings } from './settings.ts';
import { outsiderOf } from './sharing/gate.ts';

export type Interfaces = Record<
  string,
  Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined
>;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|wg|tailscale|zt)|vEthernet|VirtualBox|VMware/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /./];

/** The address at which phones on the same network most likely reach this machine. */
export function lanHost(host: string | undefined, interfaces: Interfaces): string | null {
  if (host && !['0.0.0.0', '::'].includes(host)) return isLoopback(host) ? null : host;
  const [best] = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({
          address,
          isVirtual: Number(VIRTUAL.test(name)),
          range: HOME_RANGES.findIndex((range) => range.test(address)),
        })),
    )
    .toSorted((a, b) => a.isVirtual - b.isVirtual || a.range - b.range);
  return best?.address ?? null;
}

interface Place {
  settings: Settings;
  interfaces(): Interfaces;
  sharing?: { readonly address: string | null };
}

/**
 * The home page's address for someone elsewhere, ending in a slash: the tunnel's while one is open,
 * or else PUBLIC_URL. It can change while the server runs, so ask each time.
 */
export const publicAddress = ({ settings, sharing }: Omit<Place, 'interfaces'>): string | null =>
  sharing?.address ?? settings.PUBLIC_URL ?? null;

/** The host's own network is no business of someone who asks from outside it. */
export const reachOf = (place: Place, asker?: IncomingMessage): Reach => ({
  publicUrl: publicAddress(place),
  lanHost: asker && outsiderOf(asker) ? null : lanHost(place.settings.HOST, place.interfaces()),
});
