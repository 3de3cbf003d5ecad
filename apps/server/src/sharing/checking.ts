import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { get, type Agent } from 'node:https';
import { CHECK_PATH } from './gate.ts';

const PATIENCE_MS = 10_000;

export interface Failure {
  problem: string;
  /** The service was reached and has no way here, so the fault is not this computer's connection. */
  isCutOff?: boolean;
}

/** Asks the public address for the gate's proof, as a friend's phone would ask for a page. */
export async function failureAt(
  home: URL,
  proof: string,
  agent?: Agent,
): Promise<Failure | undefined> {
  const request = get(new URL(CHECK_PATH, home), {
    agent,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).on('error', () => {});
  try {
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    const { statusCode = 0 } = response;
    let body = '';
    for await (const piece of response) if ((body += piece).length > proof.length) break;
    if (body === proof) return;
    if (statusCode === 429) return { problem: 'The tunnel has more requests than it may carry.' };
    return {
      problem: `The address answers, but not with this table (status ${statusCode}).`,
      isCutOff: statusCode >= 500,
    };
  } catch (error) {
    return {
      problem:
        (error as NodeJS.ErrnoException).code === 'ENOTFOUND'
          ? 'This computer cannot find the address. If it is online, friends may still get through.'
          : 'The address does not answer. Is this computer online?',
    };
  }
}
