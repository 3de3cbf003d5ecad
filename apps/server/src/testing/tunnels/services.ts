// How each program and its service behave, going by their source and documentation.
import type { IncomingHttpHeaders } from 'node:http';
import { devNull } from 'node:os';
import type { TunnelName } from '@riposte/protocol';

export interface Output {
  stdout?: string;
  stderr?: string;
  exit?: number;
}

export interface Visit {
  client: string;
  scheme: 'http' | 'https';
}

interface Service {
  nameFor(run: number): string;
  /** Where it would send requests, if these arguments open a tunnel that ends with the process. */
  targetIn(args: string[]): string | undefined;
  opened(address: string, target: string): Output;
  passOn(headers: IncomingHttpHeaders, visit: Visit): IncomingHttpHeaders;
}

const logged = (...lines: string[]) =>
  lines.map((line) => `2027-01-02T19:00:00Z ${line}\n`).join('');
const RULE = `INF +${'-'.repeat(92)}+`;

export const SERVICES: Record<TunnelName, Service> = {
  cloudflared: {
    nameFor: (run) => `salt-lantern-evening-${run}.trycloudflare.test`,
    targetIn(args) {
      const after = (flag: string) => args[args.indexOf(flag) + 1];
      const isPlain = after('--config') === devNull && args.includes('--no-autoupdate');
      return args[0] === 'tunnel' && isPlain ? after('--url') : undefined;
    },
    opened: (address) => ({
      stderr: logged(
        `ERR Configuration file ${devNull} was empty`,
        'INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)',
        'INF Requesting new quick Tunnel on trycloudflare.com...',
        RULE,
        'INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |',
        `INF |  ${address.padEnd(88)}  |`,
        RULE,
        'INF Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=quic',
      ),
    }),
    // X-Forwarded-For is added to, and X-Forwarded-Host and Forwarded pass as the client wrote them.
    passOn: ({ 'x-real-ip': _, ...headers }, { client, scheme }) => ({
      ...headers,
      'cf-connecting-ip': client,
      'x-forwarded-for': [headers['x-forwarded-for'], client].filter(Boolean).join(),
      'x-forwarded-proto': scheme,
    }),
  },

  tailscale: {
    nameFor: () => 'laptop.tail1234.ts.test',
    targetIn: ([command, target, ...more]) =>
      command === 'funnel' && !more.length ? target : undefined,
    opened: (address, target) => ({
      stdout: `Available on the internet:\n\n${address}/\n|-- proxy ${target}\n\nPress Ctrl+C to exit.\n`,
    }),
    // CF-Connecting-IP and X-Real-IP pass as the client wrote them.
    passOn: ({ forwarded: _, ...headers }, { client }) => ({
      ...headers,
      'x-forwarded-for': client,
      'x-forwarded-host': headers.host,
      'x-forwarded-proto': 'https',
      'tailscale-funnel-request': '?1',
    }),
  },
};

export const CONSENT = 'https://login.tailscale.com/f/funnel?node=n1234';

export const MISHAPS = {
  offline: {
    stderr:
      'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: lookup api.trycloudflare.com: no such host\n',
    exit: 1,
  },
  askedTooOften: {
    stderr: `${logged('ERR Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"')}failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value\n`,
    exit: 1,
  },
  /** It keeps trying, as it does with the next. */
  firewalled: {
    stderr: logged(
      'INF |  https://never-connects.trycloudflare.test  |',
      'ERR Failed to dial a quic connection error="timeout: no recent network activity"',
    ),
  },
  forgotten: {
    stderr: logged(
      'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0',
    ),
  },
  funnelNotAllowed: {
    stdout: `\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n         ${CONSENT}\n\n`,
  },
  notOperator: {
    stderr:
      "sending serve config: Access denied: serve config denied\n\nUse 'sudo tailscale funnel 3000'.\nTo not require root, use 'sudo tailscale set --operator=$USER' once.\n",
    exit: 1,
  },
  portTaken: { stderr: 'foreground already exists under this port\n', exit: 1 },
} satisfies Record<string, Output>;
