import type { Server } from 'node:http';
import type { Agent } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TunnelName, TunnelStatus } from '@riposte/protocol';
import { causeOf } from '../startup-error.ts';
import { failureAt } from './checking.ts';
import { Gate } from './gate.ts';
import { PROGRAMS } from './programs.ts';
import { run } from './running.ts';

const TIMING = {
  /** How long a program has to connect. cloudflared tries QUIC for a while before it uses TCP. */
  connectMs: 120_000,
  checkMs: 30_000,
  /** After a check that failed. */
  recheckMs: 5000,
  /** The first wait before a restart, which doubles. Cloudflare limits how often it is asked. */
  restartMs: 1000,
  longestRestartMs: 60_000,
};
/** One lost request is not worth an alarm. */
const FAILURES_TO_TELL = 2;
/** A restart can cost everyone the address, so the program gets time to reconnect by itself. */
const FAILURES_TO_RESTART = 24;

export interface TunnelOptions {
  name: TunnelName;
  file: string;
  server: Server;
  /** How long a new name needs to reach DNS. Asking sooner has "no such name" kept for half an hour. */
  newNameMs: number;
  timing?: Partial<typeof TIMING>;
  agent?: Agent;
  onChange(): void;
}

/** Resolves to false if the wait was cut short. */
const waited = (ms: number, signal: AbortSignal) => sleep(ms, true, { signal }).catch(() => false);

/** Keeps one program running, and knows whether its address leads here. */
export class Tunnel {
  status: TunnelStatus;
  private readonly closing = new AbortController();
  private readonly timing: typeof TIMING;
  private readonly gone: Promise<void>;

  constructor(private readonly options: TunnelOptions) {
    this.timing = { ...TIMING, ...options.timing };
    this.status = { program: options.name, state: 'opening', address: null };
    this.gone = this.keepOpen();
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.gone;
  }

  private tell(status: Omit<TunnelStatus, 'program'>): void {
    if (this.closing.signal.aborted) return;
    const before = JSON.stringify(this.status);
    this.status = { program: this.options.name, ...status };
    if (JSON.stringify(this.status) !== before) this.options.onChange();
  }

  private async keepOpen(): Promise<void> {
    const { restartMs, longestRestartMs } = this.timing;
    const { isLasting } = PROGRAMS[this.options.name];
    for (let wait = restartMs; ; wait = Math.min(2 * wait, longestRestartMs)) {
      const began = performance.now();
      const ending = await this.runOnce().catch((error) => ({ problem: causeOf(error) }));
      this.tell({
        state: 'restarting',
        address: isLasting ? this.status.address : null,
        ...ending,
      });
      if (performance.now() - began > longestRestartMs) wait = restartMs;
      if (!(await waited(wait, this.closing.signal))) return;
    }
  }

  /** Resolves to why it ended. */
  private async runOnce(): Promise<{ problem: string; consent?: string }> {
    const { name, file, server } = this.options;
    const program = PROGRAMS[name];
    const gate = new Gate(server, program);
    const target = await gate.open();
    const ending = new AbortController();
    let problem: string | undefined;
    let consent: string | undefined;
    let isWatched = false;

    const end = () => ending.abort();
    function giveUp(why: string): void {
      problem = why;
      end();
    }
    const deadline = setTimeout(
      () => giveUp(problem ?? `${name} could not connect. A firewall may be in its way.`),
      this.timing.connectMs,
    );

    const hear = (line: string) => {
      if (ending.signal.aborted) return;
      const news = program.read(line);
      // Once it is connected its errors are about single requests, whose addresses hold invites.
      if (!isWatched || news.isLost) problem = news.problem ?? problem;
      if (news.address) gate.home ??= URL.parse(news.address) ?? undefined;
      if (news.consent) {
        clearTimeout(deadline);
        consent = news.consent;
        this.tell({ state: 'opening', address: null, problem, consent });
      }
      // A new tunnel can be "not found" for a moment too.
      if (news.isLost && isWatched) end();
      if (news.isConnected && gate.home && !isWatched) {
        clearTimeout(deadline);
        [isWatched, problem, consent] = [true, undefined, undefined];
        void this.watch(gate.home, gate.proof, ending.signal, giveUp);
      }
    };

    this.closing.signal.addEventListener('abort', end);
    try {
      if (!this.closing.signal.aborted)
        await run(file, program.argumentsFor(target), hear, ending.signal);
      return { problem: problem ?? `${name} stopped.`, consent };
    } finally {
      this.closing.signal.removeEventListener('abort', end);
      clearTimeout(deadline);
      end();
      gate.close();
    }
  }

  private async watch(
    home: URL,
    proof: string,
    signal: AbortSignal,
    giveUp: (why: string) => void,
  ): Promise<void> {
    const { name, newNameMs, agent } = this.options;
    const { checkMs, recheckMs } = this.timing;
    let [failures, cutOffs] = [0, 0];
    let wait = PROGRAMS[name].isLasting ? 0 : newNameMs;
    while (await waited(wait, signal)) {
      const failure = await failureAt(home, proof, agent);
      if (signal.aborted) return;
      failures = failure ? failures + 1 : 0;
      cutOffs = failure?.isCutOff ? cutOffs + 1 : 0;
      if (!failure) this.tell({ state: 'reachable', address: home.href });
      else if (cutOffs >= FAILURES_TO_RESTART) giveUp(failure.problem);
      else if (failures >= FAILURES_TO_TELL)
        this.tell({ state: 'unreachable', address: home.href, problem: failure.problem });
      wait = failure ? recheckMs : checkMs;
    }
  }
}
