import { evolveView, promptsOf } from '@riposte/engine';
import type {
  Command,
  Commit,
  Prompt,
  SeatId,
  SectionName,
  Shapes,
  SharedCommand,
  SystemView,
  View,
} from '@riposte/engine';
import { io, type Socket } from 'socket.io-client';
import { Api } from './api.ts';
import { SOCKET_PATH, WIRE_LIMITS } from './messages.ts';
import type { ClientMessages, Problem, ServerMessages, Snapshot, StoryPage } from './messages.ts';
import { Outbox, type Outcome } from './outbox.ts';
import { unpackCommit, type PackedCommit } from './packing.ts';
import type { Seated } from './seated.ts';
import { Sections } from './sections.ts';
import type { Signal } from './signals.ts';

/** `stalled` means that the server answers but cannot open the table or store moves. */
export type Status = 'connecting' | 'live' | 'stalled' | 'unseated' | 'closed';

export interface ClientOptions<S extends Shapes> {
  /** The home page's address, ending in a slash. */
  home: string;
  campaign: string;
  /** The sign-in cookie, where there is no browser to send it. */
  cookie?: string;
  /** The shared screen's key, to be it and not a person. */
  screen?: string;
  /** The ways to connect, in the order to try them. Unset, WebSocket and then polling. */
  transports?: ('websocket' | 'polling')[];
  systemFor(id: string): SystemView<S> | Promise<SystemView<S>>;
  /** Anything about the client has changed. */
  onChange?(): void;
  onSnapshot?(seated: Seated<S>): void;
  onCommit?(commit: Commit<S> & { id: string }, seated: Seated<S>): void;
}

/** How long a command may go unanswered before the connection counts as dead. */
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;
const ENVELOPE_BYTES = 100;

/** One person's connection to a table. It reconnects, resends, and applies each commit once. */
export class TableClient<S extends Shapes = Shapes, SystemCommand extends Command = Command> {
  status: Status = 'connecting';
  /** Why it is stalled. */
  trouble = '';
  /** It was turned away because there is no such table, or no longer. */
  isGone = false;
  /** The version of the pages that the server serves. */
  build?: string;
  seated: Seated<S> | null = null;
  online: SeatId[] = [];

  private readonly socket: Socket<ServerMessages, ClientMessages>;
  private readonly outbox = new Outbox();
  private readonly sections: Sections;
  /** Commits that arrive while the system's code is loading. */
  private backlog: PackedCommit[] | null = null;
  private clockOffset = 0;
  private watchdog?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: ClientOptions<S>) {
    const api = new Api(options.home, options.cookie, options.screen);
    this.sections = new Sections((...asked) => api.section(options.campaign, ...asked), {
      changed: () => options.onChange?.(),
      seated: () => this.seated as Seated | null,
      setView: (view) =>
        this.seated && this.update({ seated: { ...this.seated, view: view as View<S> } }),
    });
    const { transports = ['websocket', 'polling'] } = options;
    const [preferred] = transports;
    const { origin, pathname } = new URL(SOCKET_PATH, options.home);
    this.socket = io(origin, {
      path: pathname,
      transports,
      tryAllTransports: true,
      query: { campaign: options.campaign, ...(options.screen && { screen: options.screen }) },
      forceNew: true,
      reconnectionDelay: 100,
      reconnectionDelayMax: 1000,
      timeout: PATIENCE_MS,
      ...(options.cookie && { extraHeaders: { cookie: options.cookie } }),
    });
    this.socket
      .on('snapshot', (snapshot) => void this.takeSnapshot(snapshot))
      .on('commit', (...commit) => this.takeCommit(commit))
      .on('repeated', (id, seq) => this.answered(id, { ok: true, seq }))
      .on('refused', (id, problem) => this.takeRefusal(id, problem))
      .on('presence', (online) => this.update({ online }))
      .on('unseated', (why) => {
        this.isGone = why === 'gone';
        this.end('unseated');
      })
      .on('stalled', (trouble) => this.update({ status: 'stalled', trouble }))
      .on('connect', () => this.tryFirst(this.socket.io.engine.transport.name))
      // socket.io moves on from a transport that is refused, but not from one that is never answered.
      .on('connect_error', ({ message }) =>
        this.tryFirst(message === 'timeout' ? this.transports.at(-1) : preferred),
      )
      // Polling fails behind a proxy that spreads one client's requests over several processes.
      .on('disconnect', (reason) => reason === 'transport error' && this.tryFirst(preferred))
      .on('disconnect', () => this.status === 'live' && this.update({ status: 'connecting' }));
  }

  get prompts(): Prompt<S>[] {
    return this.seated ? promptsOf(this.seated.system, this.seated.view) : [];
  }

  get unanswered(): Command[] {
    return this.outbox.entries().map(([, command]) => command);
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Resolves once the command is stored or refused, however many connections that takes. */
  send(command: SharedCommand | SystemCommand): Promise<Outcome> {
    // The server closes a socket that sends this much, and the command would be resent for ever.
    if (
      new TextEncoder().encode(JSON.stringify(command)).length >
      WIRE_LIMITS.messageBytes - ENVELOPE_BYTES
    ) {
      return Promise.resolve({ ok: false, code: 'limit', message: 'That is too long to send.' });
    }
    const { id, outcome } = this.outbox.add(command);
    if (!this.isOpen) this.end(this.status);
    if (this.status === 'live') {
      this.socket.emit('command', id, command);
      if (this.outbox.size === 1) this.watch();
    }
    this.options.onChange?.();
    return outcome;
  }

  /** Fetches a section, such as the journal, into the view, and keeps it up to date from then on. */
  open(section: SectionName): Promise<void> {
    return this.isOpen ? this.sections.open(section) : Promise.resolve();
  }

  get sectionTrouble(): string {
    return this.sections.trouble;
  }

  hasLoaded(section: SectionName): boolean {
    return this.sections.has(section);
  }

  /** Null when the page could not be had. Ask again after the next snapshot. */
  storyBefore(seq: number): Promise<StoryPage | null> {
    return this.socket
      .timeout(PATIENCE_MS)
      .emitWithAck('story', seq)
      .catch(() => null);
  }

  /** Sends a reaction or a ping, once: a late one would mean nothing. `refused` hears why not. */
  signal(signal: Signal, refused?: (problem: Problem) => void): void {
    if (this.socket.connected)
      this.socket.emit('signal', signal, (problem) => problem && refused?.(problem));
  }

  /** Listens to everyone's signals, this person's too. Returns the way to stop. */
  onSignal(listener: ServerMessages['signal']): () => void {
    this.socket.on('signal', listener);
    return () => void this.socket.off('signal', listener);
  }

  /** Starts again from a fresh snapshot, at once. */
  reconnect(): void {
    if (this.isOpen) this.socket.disconnect().connect();
  }

  close(): void {
    this.end('closed');
  }

  private get isOpen(): boolean {
    return this.status !== 'unseated' && this.status !== 'closed';
  }

  private get transports(): string[] {
    return this.socket.io.opts.transports as string[];
  }

  /** For the next connection. One that starts by polling moves up to a WebSocket if it can. */
  private tryFirst(transport = ''): void {
    const others = this.transports.filter((other) => other !== transport);
    this.socket.io.opts.transports = [transport, ...others];
  }

  private async takeSnapshot({
    seat,
    system: systemId,
    view,
    now,
    build,
  }: Snapshot): Promise<void> {
    this.build = build;
    const backlog: PackedCommit[] = (this.backlog = []);
    this.clockOffset = now - Date.now();
    const system = this.seated?.system ?? (await this.loadSystem(systemId));
    if (!system || this.backlog !== backlog || !this.socket.connected) return;

    this.backlog = null;
    const seated = { seat, systemId, system, view: this.sections.carriedInto(view) as View<S> };
    this.update({ seated, status: 'live' });
    this.sections.refresh();
    this.options.onSnapshot?.(seated);
    for (const commit of backlog) this.takeCommit(commit);
    this.resend();
  }

  private async loadSystem(id: string): Promise<SystemView<S> | undefined> {
    try {
      return await this.options.systemFor(id);
    } catch {
      this.watchdog = setTimeout(() => this.reconnect(), RETRY_MS);
    }
  }

  private takeCommit(message: PackedCommit): void {
    if (this.backlog) return void this.backlog.push(message);
    if (!this.seated) return;
    const { seat, system, view } = this.seated;
    const [id, seq] = message;
    if (seq > view.seq + 1) return this.reconnect();
    if (seq === view.seq + 1) {
      const commit = { id, ...(unpackCommit(message, seat) as Commit<S>) };
      this.seated = { ...this.seated, view: evolveView(system, view, commit, seat) };
      this.sections.note(commit);
      this.options.onCommit?.(commit, this.seated);
    }
    this.answered(id, { ok: true, seq });
  }

  private takeRefusal(id: string, problem: Problem): void {
    if (problem.code !== 'unavailable') return this.answered(id, { ok: false, ...problem });
    // Another copy of the command has been answered, so there is nothing to wait for.
    if (!this.outbox.entries().some(([waiting]) => waiting === id)) return;
    this.update({ status: 'stalled', trouble: problem.message });
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.resend(), RETRY_MS);
  }

  private answered(id: string, outcome: Outcome): void {
    const wasOurs = this.outbox.settle(id, outcome);
    if (wasOurs && this.status === 'stalled') {
      this.status = 'live';
      this.resend();
    } else if (wasOurs) this.watch();
    this.options.onChange?.();
  }

  private resend(): void {
    if (!this.socket.connected) return;
    for (const [id, command] of this.outbox.entries()) this.socket.emit('command', id, command);
    this.watch();
  }

  // A phone that changed networks keeps a socket that looks open and leads nowhere.
  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.outbox.size) this.watchdog = setTimeout(() => this.reconnect(), PATIENCE_MS);
  }

  private end(status: Status): void {
    this.status = status;
    clearTimeout(this.watchdog);
    this.socket.disconnect();
    this.sections.close();
    this.outbox.abandon({ code: 'forbidden', message: 'You are no longer at this table.' });
    this.options.onChange?.();
  }

  private update(
    changes: Partial<Pick<TableClient<S>, 'status' | 'trouble' | 'seated' | 'online'>>,
  ): void {
    Object.assign(this, changes);
    this.options.onChange?.();
  }
}
