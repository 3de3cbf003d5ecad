import type { TunnelName } from '@riposte/protocol';
import { expect, onTestFinished, test } from 'vitest';
import type { SharingOptions } from '../../sharing/sharing.ts';
import { narratorAt, serverWith } from '../people.ts';
import { canStandIn, Edge } from './edge.ts';

export const it = test.skipIf(!canStandIn);

const BRISK = { checkMs: 50, recheckMs: 20, restartMs: 20 };

export async function edgeWith(...installed: TunnelName[]): Promise<Edge> {
  const edge = await new Edge().start(...installed);
  onTestFinished(() => edge.close());
  return edge;
}

/** A server in this process with its host at a table, which knows of no tunnel but the stand-in. */
export async function hostAt(edge: Edge, env = {}, timing: SharingOptions['timing'] = {}) {
  const server = await serverWith(
    { ...edge.settings, ...env },
    { sharing: { agent: edge.agent, timing: { ...BRISK, ...timing } } },
  );
  const host = await narratorAt(server.home);
  const status = () => server.services.sharing.status;
  const share = (program: TunnelName | null) => host.api.share(host.campaign, { program });
  const reachable = () => expect.poll(() => status()?.state).toBe('reachable');
  return { ...server, host, status, share, reachable };
}
