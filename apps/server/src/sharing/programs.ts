// The two programs that can open a tunnel: how to find and run each, and how to read what it says.
import { accessSync, constants, statSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { TunnelName } from '@riposte/protocol';

/** What one line of a program's output tells. */
export interface News {
  address?: string;
  /** It now carries requests. */
  isConnected?: true;
  /** It runs on, but its address will never work again. */
  isLost?: true;
  /** A page where the host must agree to something. The program waits for that. */
  consent?: string;
  problem?: string;
}

export interface Program {
  /** Whether it has the same address each time. */
  isLasting: boolean;
  /** The one header that its service always overwrites with the client's address. */
  clientHeader: string;
  /** Where its installers put it, which a running server's PATH may lack. */
  folders: string[];
  argumentsFor(target: string): string[];
  read(line: string): News;
}

const { ProgramFiles = '', 'ProgramFiles(x86)': ProgramFiles86 = '' } = process.env;

const cloudflared: Program = {
  isLasting: false,
  // Cloudflare only adds to X-Forwarded-For, after whatever the client wrote there.
  clientHeader: 'cf-connecting-ip',
  folders: [
    '/opt/homebrew/bin',
    '/usr/local/bin',
    ...[ProgramFiles, ProgramFiles86].map((folder) => join(folder, 'cloudflared')),
  ],
  // The rules in a config.yml of the host's own would take the place of --url.
  argumentsFor: (target) => ['tunnel', '--config', devNull, '--no-autoupdate', '--url', target],
  read(line) {
    const [, level, words = line] = /^\S+ ([A-Z]{3}) (.*)/.exec(line) ?? [];
    // It names other addresses too, but draws a box around its own.
    const address = /^\|\s+(https:\/\/[\w.:-]+)\s+\|$/.exec(words)?.[1];
    if (address) return { address };
    if (/^(Registered tunnel connection|Connection \S+ registered)/.test(words))
      return { isConnected: true };
    if (words.includes('Unauthorized: Tunnel not found'))
      return { isLost: true, problem: 'Cloudflare has ended the address.' };
    if (/429 Too Many Requests|error code: 1015/.test(words))
      return { problem: 'Cloudflare has been asked for too many addresses from this network.' };
    if (words.startsWith('failed to request quick Tunnel'))
      return { problem: 'Cloudflare cannot be reached. Is this computer online?' };
    const isRoutine = /^Configuration file|origin ?cert|^failed to unmarshal quick/i.test(words);
    return isRoutine || (level && level !== 'ERR') ? {} : { problem: `cloudflared says: ${words}` };
  },
};

const tailscale: Program = {
  isLasting: true,
  clientHeader: 'x-forwarded-for',
  folders: [
    '/usr/local/bin',
    '/Applications/Tailscale.app/Contents/MacOS',
    join(ProgramFiles, 'Tailscale'),
  ],
  // Without --bg, Tailscale forgets the funnel as soon as this process is gone.
  argumentsFor: (target) => ['funnel', target],
  read(line) {
    if (line.startsWith('https://login.tailscale.com/'))
      return { consent: line, problem: 'Tailscale needs you to allow Funnel, once.' };
    if (/^https:\/\/[\w.:-]+\/?$/.test(line)) return { address: line, isConnected: true };
    if (line.includes('Access denied'))
      return {
        problem:
          'Tailscale does not take orders from you yet. Run: sudo tailscale set --operator=$USER',
      };
    if (line.includes('already exists'))
      return { problem: 'Tailscale already serves something else on port 443. Stop that first.' };
    const isRoutine =
      /^(Available on|\|--|Press Ctrl|Success|To enable|To not require|Use 'sudo|try `)/;
    return isRoutine.test(line) ? {} : { problem: `Tailscale says: ${line}` };
  },
};

/** The first that is installed is the default. */
export const PROGRAMS: Record<TunnelName, Program> = { cloudflared, tailscale };

function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The program's file, if it is installed. `only` is a list of folders, like PATH. */
export function fileOf(name: TunnelName, only?: string): string | undefined {
  const folders = only?.split(delimiter) ?? [
    ...(process.env.PATH ?? '').split(delimiter),
    ...PROGRAMS[name].folders,
  ];
  return folders
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, process.platform === 'win32' ? `${name}.exe` : name))
    .find(canRun);
}

const INSTALLING: Record<string, Record<TunnelName, string>> = {
  darwin: {
    cloudflared: 'Run: brew install cloudflared',
    tailscale: 'Install the app from tailscale.com/download/mac, and sign in.',
  },
  win32: {
    cloudflared: 'Run: winget install --id Cloudflare.cloudflared',
    tailscale: 'Install it from tailscale.com/download/windows, and sign in.',
  },
};

export const howToGet = (name: TunnelName, platform: string = process.platform) =>
  (INSTALLING[platform] ?? {
    cloudflared: 'Install its package from pkg.cloudflare.com.',
    tailscale: 'Install it from tailscale.com/download/linux, and run: sudo tailscale up',
  })[name];
