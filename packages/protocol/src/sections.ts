import { evolveView, known, sectionOf, withSection } from '@riposte/engine';
import type { Commit, Section, SectionName, View } from '@riposte/engine';
import type { Seated } from './seated.ts';
import type { SectionReply } from './replies.ts';

const RETRY_MS = 2000;
/** It is part of play, so an old copy would hide what a snapshot or an undo has just put on the table. */
const HISTORY = 'history';
/** These are not needed once the section that holds them has come. */
const PART_OF: Partial<Record<SectionName, SectionName>> = {
  ruleEntries: 'journal',
  names: 'people',
};

/** A section on its way, and all that the table has done since it was asked for. */
interface Fetching {
  base: View;
  abandon: AbortController;
  commits: Commit[];
  arrived?: { seq: number; section: Section };
}

interface Wanted {
  /** As the server last sent it. */
  held?: { tag: string; section: Section };
  fetching?: Fetching;
  /** Why the last try failed. */
  trouble?: string;
  isLoaded: boolean;
  loaded: Promise<void>;
  resolve(): void;
}

function unloaded(): Pick<Wanted, 'isLoaded' | 'loaded' | 'resolve'> {
  let resolve = () => {};
  const loaded = new Promise<void>((settle) => (resolve = settle));
  return { isLoaded: false, loaded, resolve };
}

/**
 * The sections that a client has opened. They come over HTTP, so that a long one holds up no move,
 * and are then brought level with the commits that the socket has delivered meanwhile.
 */
export class Sections {
  private readonly wanted = new Map<SectionName, Wanted>();

  constructor(
    private readonly fetch: (
      name: SectionName,
      have: string | undefined,
      signal: AbortSignal,
    ) => Promise<SectionReply>,
    private readonly table: { seated(): Seated | null; setView(view: View): void; changed(): void },
  ) {}

  has(name: SectionName): boolean {
    return this.wanted.get(this.covering(name))?.isLoaded ?? false;
  }

  /** Why a section that was opened has not come yet. It is tried again by itself. */
  get trouble(): string {
    return [...this.wanted.values()].find(({ trouble }) => trouble)?.trouble ?? '';
  }

  open(asked: SectionName): Promise<void> {
    const name = this.covering(asked);
    let wanted = this.wanted.get(name);
    if (!wanted) {
      this.wanted.set(name, (wanted = unloaded()));
      void this.start(name, wanted);
    }
    return wanted.loaded;
  }

  /** A snapshot's view with what was loaded before, which stays on show until it has been fetched again. */
  carriedInto(view: View): View {
    const seated = this.table.seated();
    if (!seated) return view;
    this.unloadHistory();
    const { seat, view: old } = seated;
    return [...this.wanted.keys()]
      .filter((name) => name !== HISTORY)
      .filter((name) => name === this.covering(name) || !this.has(name))
      .reduce((sofar, name) => withSection(sofar, seat, sectionOf(old, seat, name)), view);
  }

  /** Call after each snapshot. */
  refresh(): void {
    for (const [name, wanted] of this.wanted)
      if (name === this.covering(name)) void this.start(name, wanted);
  }

  /** Call after each commit is applied. */
  note(commit: Commit): void {
    for (const [name, wanted] of this.wanted) {
      if (name === HISTORY && commit.events.some(([, { type }]) => type === 'playRestored')) {
        this.unloadHistory();
        void this.start(name, wanted);
      } else {
        wanted.fetching?.commits.push(commit);
        this.settle(name, wanted);
      }
    }
  }

  close(): void {
    for (const wanted of this.wanted.values()) {
      wanted.fetching?.abandon.abort();
      wanted.fetching = undefined;
      wanted.resolve();
    }
  }

  private unloadHistory(): void {
    const wanted = this.wanted.get(HISTORY);
    if (wanted?.isLoaded) Object.assign(wanted, unloaded());
  }

  private covering(name: SectionName): SectionName {
    const whole = PART_OF[name];
    return whole && this.wanted.get(whole)?.isLoaded ? whole : name;
  }

  private async start(name: SectionName, wanted: Wanted): Promise<void> {
    const base = this.table.seated()?.view;
    if (!base) return;
    wanted.fetching?.abandon.abort();
    const fetching: Fetching = (wanted.fetching = {
      base,
      commits: [],
      abandon: new AbortController(),
    });
    const { signal } = fetching.abandon;
    while (!signal.aborted && !fetching.arrived) {
      const { held } = wanted;
      try {
        const {
          seq,
          tag,
          section = known(held).section,
        } = await this.fetch(name, held?.tag, signal);
        [wanted.held, wanted.trouble, fetching.arrived] = [
          { tag, section },
          undefined,
          { seq, section },
        ];
      } catch (error) {
        if (signal.aborted) return;
        wanted.trouble = (error as Error).message;
        this.table.changed();
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.settle(name, wanted);
  }

  private settle(name: SectionName, wanted: Wanted): void {
    const [{ fetching }, seated] = [wanted, this.table.seated()];
    if (!fetching?.arrived || !seated || seated.view.seq < fetching.arrived.seq) return;
    const [{ seat, system, view }, { seq, section }] = [seated, fetching.arrived];
    const fold = (start: View, commits: Commit[]) =>
      commits.reduce((sofar, commit) => evolveView(system, sofar, commit, seat), start);
    const taken = seq - fetching.base.seq;
    const then = withSection(fold(fetching.base, fetching.commits.slice(0, taken)), seat, section);
    const level = sectionOf(fold(then, fetching.commits.slice(taken)), seat, name);
    Object.assign(wanted, { fetching: undefined, isLoaded: true });
    if (name === this.covering(name)) this.table.setView(withSection(view, seat, level));
    wanted.resolve();
  }
}
