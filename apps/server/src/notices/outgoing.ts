// The one place where the server calls an address that a person gave it.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import type { LookupFunction } from 'node:net';
import { NOTICE_LIMITS } from '@riposte/protocol';
import pLimit from 'p-limit';
import { HttpError } from '../http/errors.ts';
import { BadAddress, checkAddress, type Resolver } from './guard.ts';

/** What a test replaces. The guard stands in front of both, whatever they are. */
export interface Network {
  resolve: Resolver;
  request(url: URL, options: RequestOptions): ClientRequest;
}

export interface Answer {
  /** 0 if there was none. */
  status: number;
  /** Null if the service took it. These are our own words, since the service's could repeat the address. */
  problem: string | null;
  /** It was sent whole and never answered, so it may have arrived. */
  isInDoubt?: boolean;
  /** How long the service asks to be left alone. */
  restMs: number;
}

const REPLY_BYTES = 4096;
const LONGEST_REST_MS = 24 * 3_600_000;

// Lookups share two threads with the database's, so a slow name must never hold both.
const oneAtATime = pLimit(1);

const INTERNET: Network = {
  resolve: (hostname, signal) =>
    new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve([]));
      oneAtATime(() => (signal.aborted ? [] : lookup(hostname, { all: true }))).then(
        resolve,
        reject,
      );
    }),
  request,
};

/** Asking for the name a second time could give an address that was never checked. */
const pinnedTo =
  (addresses: LookupAddress[]): LookupFunction =>
  (_, { all }, found) =>
    all ? found(null, addresses) : found(null, addresses[0]?.address ?? '', addresses[0]?.family);

function restAskedBy(headers: IncomingHttpHeaders, body: string): number {
  const header = headers['retry-after'] ?? '';
  const seconds = [
    Number(header) || (Date.parse(header) - Date.now()) / 1000,
    Number(/"retry_after":\s*([\d.]+)/.exec(body)?.[1]),
    headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset-after']) : 0,
  ];
  return Math.min(LONGEST_REST_MS, 1000 * Math.max(0, ...seconds.filter((wait) => wait > 0)));
}

function problemWith(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  if (status < 400) return `The service sends it on elsewhere (${status}), which is not followed.`;
  if (status === 404 || status === 410)
    return `The service no longer has this address (${status}).`;
  if (status === 429) return 'The service asks for fewer messages (429).';
  return `The service ${status < 500 ? 'refused it' : 'is having trouble'} (${status}).`;
}

async function answerIn(response: IncomingMessage): Promise<Answer> {
  let body = '';
  try {
    for await (const piece of response) if ((body += String(piece)).length > REPLY_BYTES) break;
  } catch {
    // The status has said what matters.
  }
  const { statusCode: status = 0, headers } = response;
  return { status, problem: problemWith(status), restMs: restAskedBy(headers, body) };
}

const failed = (problem: string): Answer => ({ status: 0, problem, restMs: 0 });

export class Outgoing {
  private readonly underWay = new Set<AbortController>();

  constructor(private readonly network = INTERNET) {}

  /** Refuses an address when it is given. Each post checks it again. */
  async check(address: string): Promise<void> {
    await this.inTime((signal) => checkAddress(address, this.network.resolve, signal)).catch(
      (error: unknown) => {
        throw error instanceof BadAddress ? new HttpError(400, error.message) : error;
      },
    );
  }

  /** It never rejects, since an error could carry the address into a log. */
  post(address: string, headers: Record<string, string>, body: Buffer): Promise<Answer> {
    return this.inTime(async (signal) => {
      const { url, addresses } = await checkAddress(address, this.network.resolve, signal);
      const sending = this.network.request(url, {
        method: 'POST',
        headers: { ...headers, 'user-agent': 'Riposte', 'content-length': body.length },
        // No shared agent: its sockets, and any proxy of its, go where this check did not look.
        agent: false,
        lookup: pinnedTo(addresses),
        signal,
      });
      return new Promise<Answer>((resolve) => {
        let isSent = false;
        let answer: Promise<Answer> | undefined;
        const giveUp = () =>
          resolve(
            answer ??
              (isSent
                ? { ...failed('The service did not answer.'), isInDoubt: true }
                : failed('The service could not be reached.')),
          );
        sending.on('response', (response) => resolve((answer = answerIn(response))));
        sending.on('finish', () => (isSent = true));
        sending.on('error', giveUp).on('close', giveUp).end(body);
      });
    }).catch((error: unknown) =>
      failed(error instanceof BadAddress ? error.message : 'The service could not be reached.'),
    );
  }

  /** Stops waiting for every answer. */
  abandon(): void {
    for (const request of this.underWay) request.abort();
  }

  private async inTime<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), NOTICE_LIMITS.answerMs);
    this.underWay.add(request);
    try {
      return await work(request.signal);
    } finally {
      clearTimeout(timer);
      this.underWay.delete(request);
    }
  }
}
