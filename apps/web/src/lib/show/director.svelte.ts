import type { CastMember, Commit, Prompt, PublicEvent, View } from '@riposte/engine';
import { prefersReducedMotion } from './motion.ts';
import type { Speaker } from '$lib/sound/speaker.svelte.ts';
import { hasSuspense, summed, tumbles } from './moment.ts';
import type { Blow, Finale, Moment, Teller } from './moment.ts';
import { newsOf } from './news.ts';
import { strike } from './strike.ts';

/** In milliseconds. A phone lands a little after the shared screen, so that nobody at the table shouts first. */
const PHONE = { air: 1250, preludeAir: 750, stay: 2200, preludeStay: 500, finale: 3200 };
const SCREEN = { air: 1200, preludeAir: 700, stay: 4000, preludeStay: 1500, finale: 6000 };
/** How long a result stays over the table of someone who has a decision to make. */
const STAY_WHEN_ASKED = 1500;
/** The most that a wait may take of the time left on a clock. */
const SHARE_OF_CLOCK = 0.1;
/** These show at once, and end whatever is playing. */
const INTERRUPTIONS = ['tablePaused', 'stepUndone', 'sceneStarted'];

/** Results that land together. */
export interface Act {
  id: number;
  moments: Moment[];
  /** How long it is in the air. */
  air: number;
}

/** What the show needs of the live table. */
interface Table {
  seat: string;
  view: View;
  decision?: Prompt;
  now(): number;
  isOut(character: CastMember): boolean;
  hold(): void;
  release(): void;
  onceLanded(work: () => void): void;
}

const isPrelude = (moments: Moment[]) => moments.every((moment) => moment.isPrelude);

/**
 * Decides what the show plays, and for how long the table is held. There is no queue: a result that
 * arrives while another is in the air lands with it, so the table is never more than one wait behind.
 */
export class Director {
  act = $state.raw<Act>();
  isInAir = $state(false);
  /** Those that have landed while the act is on show. */
  blows = $state.raw<Blow[]>([]);
  /** It waits for the act to leave. */
  finale = $state.raw<Finale>();

  private readonly times: typeof PHONE;
  private timer?: ReturnType<typeof setTimeout>;
  private due = 0;
  private acts = 0;
  /** The latest view, which may be ahead of the table's. */
  private latest?: View;

  constructor(
    private readonly table: Table,
    readonly teller: Teller,
    readonly speaker: Speaker,
  ) {
    this.times = speaker.isSharedScreen ? SCREEN : PHONE;
  }

  /** Called with each commit, before the table shows any of it. */
  see(commit: Commit, view: View): void {
    try {
      this.direct(commit, view);
    } catch (error) {
      // Play goes on without the show.
      this.cut();
      reportError(error);
    }
  }

  private direct(commit: Commit, view: View): void {
    const { table } = this;
    const events = commit.events.map(([, event]) => event as PublicEvent);
    const before = (this.isInAir && this.latest) || table.view;
    this.latest = view;
    if (document.hidden || events.some(({ type }) => INTERRUPTIONS.includes(type)))
      return this.cut();

    const { moments, blows, cues, finale } = newsOf(
      this.teller,
      { view, events, seat: table.seat },
      (one) => {
        const was = before.play.characters[one.id];
        return was !== undefined && !table.isOut(was) && table.isOut(one);
      },
    );
    if (moments.length) this.play(moments);
    this.mindClock();
    table.onceLanded(() => {
      for (const cue of cues) this.speaker.play(cue);
      if (blows.length) this.deal(blows);
      if (finale) this.end(finale);
    });
  }

  /** Lands what is in the air, or else clears it away. */
  next = (): void => {
    if (this.isInAir) return this.land();
    const { act, blows, finale } = this;
    this.clear();
    if (!act) return;
    if (finale) this.end(finale);
    else for (const blow of blows) strike(blow);
  };

  /** Shows the table as it is now, with no ceremony. */
  cut(): void {
    this.isInAir = false;
    this.clear();
    this.table.release();
  }

  /** With reduced motion a result's card says it all, and only the shared screen is given over to it. */
  private get isStaged(): boolean {
    return this.speaker.isSharedScreen || !prefersReducedMotion();
  }

  private play(arrived: Moment[]): void {
    const { act, isInAir } = this;
    if (isPrelude(arrived) && act && !isPrelude(act.moments)) return;
    const joins = isInAir && act && !isPrelude(act.moments);
    const all = joins ? [...act.moments, ...arrived] : arrived;
    const moments = isPrelude(all) ? all.slice(-1) : all.filter((moment) => !moment.isPrelude);
    if (joins) return void (this.act = { ...act, moments });

    const air = isPrelude(moments) ? this.times.preludeAir : this.times.air;
    this.cut();
    this.act = { id: ++this.acts, moments, air };
    if (prefersReducedMotion() || !moments.some(hasSuspense)) return this.land();
    this.isInAir = true;
    this.table.hold();
    this.wait(air);
    this.speaker.play(moments.some(({ sides }) => sides.some(tumbles)) ? 'dice' : 'turn');
  }

  private land(): void {
    const wasPrelude = isPrelude(this.act?.moments ?? []);
    this.isInAir = false;
    if (!wasPrelude) this.speaker.play('reveal');
    if (!this.isStaged) return this.cut();
    this.table.release();
    const stay = this.table.decision ? STAY_WHEN_ASKED : this.times.stay;
    this.wait(wasPrelude ? this.times.preludeStay : stay);
    this.mindClock();
  }

  private deal(blows: Blow[]): void {
    if (blows.some(({ harm = 0, isFelled }) => harm > 0 || isFelled)) this.speaker.play('hit');
    if (this.act) this.blows = summed([...this.blows, ...blows]);
    else for (const blow of summed(blows)) strike(blow);
  }

  private end(finale: Finale): void {
    if (this.isStaged) this.finale = finale;
    if (this.act) return;
    this.speaker.play(finale.isWon ? 'victory' : 'defeat');
    this.wait(this.times.finale);
  }

  private clear(): void {
    clearTimeout(this.timer);
    [this.act, this.finale, this.blows] = [undefined, undefined, []];
  }

  private wait(ms: number): void {
    clearTimeout(this.timer);
    this.due = performance.now() + ms;
    this.timer = setTimeout(this.next, ms);
  }

  /** A result neither keeps a timed prompt waiting for long, nor covers what it is about. */
  private mindClock(): void {
    const deadline = this.latest?.clock?.deadline;
    if (!deadline || !this.act || (this.speaker.isSharedScreen && !this.isInAir)) return;
    const ms = (deadline - this.table.now()) * SHARE_OF_CLOCK;
    if (performance.now() + ms < this.due) this.wait(ms);
  }
}
