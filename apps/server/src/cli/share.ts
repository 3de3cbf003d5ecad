// What the terminal says of a tunnel.
import { TUNNELS, type TunnelName, type TunnelStatus } from '@riposte/protocol';
import { renderUnicodeCompact } from 'uqr';
import type { Sharing } from '../sharing/sharing.ts';
import { StartupError } from '../startup-error.ts';

/** `true` is whichever is installed. */
export type Wanted = TunnelName | true;

export function wantedIn(words: string[]): Wanted {
  if (!words.length) return true;
  const named = TUNNELS.find((name) => name === words.join(' '));
  if (!named) throw new StartupError(`After --share, name ${TUNNELS.join(' or ')}, or nothing.`);
  return named;
}

export function inWords(status: TunnelStatus | null): string {
  if (!status) return 'Sharing has stopped. Only this network can reach Riposte.';
  const { program, state, address, problem, consent } = status;
  if (state === 'reachable' && address)
    return `\n  For friends elsewhere:  ${address}\n\n${renderUnicodeCompact(address, { border: 2 })}\n\nSend them the link under Invite, which now starts with this address.`;
  const news = {
    opening: `Opening an address through ${program}.`,
    reachable: '',
    unreachable: `${address} cannot be reached from here.`,
    restarting: 'The tunnel is down, and will be started again.',
  }[state];
  return [news, problem, consent].filter(Boolean).join(' ');
}

/** Without the program the table is still worth serving, and Invite can share it once there is one. */
export async function startSharing(sharing: Sharing, wanted: Wanted): Promise<void> {
  const programs = sharing.programs().filter(({ name }) => wanted === true || name === wanted);
  const installed = programs.find(({ howToGet }) => !howToGet);
  if (installed) return sharing.use(installed.name);
  console.log(
    [
      'Friends elsewhere cannot reach Riposte yet. That needs a program which is not installed:\n',
      ...programs.map(
        ({ name, isLasting, howToGet }) =>
          `  ${name} (${isLasting ? 'a lasting address' : 'no account'}). ${howToGet}`,
      ),
      '\nThen press Invite, and Friends are elsewhere.',
    ].join('\n'),
  );
}
