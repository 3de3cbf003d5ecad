import isEqual from 'fast-deep-equal';
import { expect } from 'vitest';
import { SeededRandom } from '../dice/seeded-random.ts';
import { commitFor, viewFor } from '../kernel/audience.ts';
import { decide } from '../kernel/decide.ts';
import type { Commit } from '../kernel/events.ts';
import { evolveState, evolveView, initialState } from '../kernel/evolve.ts';
import { idsOf } from '../kernel/lists.ts';
import { promptsOf } from '../kernel/prompts.ts';
import { known } from '../kernel/refusal.ts';
import { withRestoredView } from '../kernel/restored-view.ts';
import type { SeatId, Shapes, State, View } from '../kernel/state.ts';
import { passageOf } from '../kernel/story.ts';
import type { System } from '../kernel/system.ts';
import { frozen } from './freezing.ts';
import { Game, NARRATOR } from './game.ts';
import { randomMove, type RandomPlayer } from './random-moves.ts';
import type { Sent } from './shared-moves.ts';

const roundTrip = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** `toEqual` is slow, so it runs only to explain a difference. */
export function expectSame(actual: unknown, expected: unknown, what: string): void {
  if (!isEqual(actual, expected)) expect(actual, what).toStrictEqual(expected);
}

export class RandomGame<S extends Shapes> {
  private state: State<S>;
  private replayed: State<S>;

  private readonly views = new Map<SeatId, View<S>>();
  private twin: { state: State<S>; entitled: SeatId[] } | null = null;
  private readonly chance: SeededRandom;
  private now = 0;
  twinChecks = 0;

  constructor(
    private readonly system: System<S>,
    private readonly player: RandomPlayer<S>,
    private readonly seed: number,
    private readonly reached: Set<string>,
  ) {
    const game = new Game(system, ['Wren', 'Bram', 'Ilse']);
    this.chance = new SeededRandom(seed);
    this.state = game.state;
    this.replayed = roundTrip(
      game.log.reduce((state, commit) => evolveState(system, state, commit), initialState(system)),
    );
    expectSame(roundTrip(this.state), this.replayed, 'the opening replays to the state');
    for (const commit of game.log) this.note(commit);
  }

  step(): void {
    const { chance, player, state, system } = this;
    const prompts = promptsOf(system, state);
    this.now += chance.between(0, 9000);
    expectSame(new Set(idsOf(prompts)).size, prompts.length, 'prompt ids differ');
    this.send(...randomMove(system, player, state, chance));
  }

  private decide(state: State<S>, [actor, command]: Sent) {
    const dice = new SeededRandom(this.seed * 100_000 + state.seq);
    return decide(this.system, frozen(state), command, { actor, now: this.now, dice });
  }

  private send(sent: Sent, mustBeLegal?: true): void {
    const before = this.state;
    const where = `seed ${this.seed}, commit ${before.seq + 1}, ${JSON.stringify(sent)}`;
    const decision = this.decide(before, sent);

    if (!decision.ok) return mustBeLegal && expect.fail(`${where}: ${decision.refusal.message}`);

    const commit = roundTrip(decision.commit);
    this.state = decision.state;
    this.checkReplay(before, commit, where);
    this.note(commit);
    this.checkViews(before, roundTrip(withRestoredView(this.system, before, commit)), where);
    this.checkTwin(before, sent, commit, where);
  }

  /** States are frozen, so a part that neither has replaced is still as it was when it was compared. */
  private checkReplay(before: State<S>, commit: Commit<S>, where: string): void {
    const was = this.replayed;
    const { rewinds, ...parts } = (this.replayed = evolveState(this.system, frozen(was), commit));
    const what = `${where}: the log replays to the state`;
    // Each holds play as an earlier step compared it.
    expectSame(this.state.rewinds.length, rewinds.length, what);
    for (const part of Object.keys(parts) as (keyof typeof parts)[]) {
      if (parts[part] === was[part] && this.state[part] === before[part]) continue;
      const text = JSON.stringify(parts[part]);
      this.replayed[part] = JSON.parse(text);
      if (JSON.stringify(this.state[part]) !== text)
        expectSame(roundTrip(this.state[part]), this.replayed[part], what);
    }
  }

  private note(commit: Commit<S>): void {
    for (const [, event] of commit.events) {
      this.reached.add(event.type);
      const { error } = known(this.system.eventSchemas().get(event.type)).safeParse(event);
      if (error) expect.fail(`${JSON.stringify(event)} does not fit its schema: ${error.message}`);
    }
    for (const { lead = '', text } of passageOf(this.system, commit, this.state.setup).lines) {
      if (/undefined|NaN|\[object/.test(lead + text))
        expect.fail(`The story says: ${lead} ${text}`);
    }
  }

  private checkViews(before: State<S>, commit: Commit<S>, where: string): void {
    const { campaign } = this.state;
    for (const { id } of campaign.removed) this.views.delete(id);
    for (const seat of Object.keys(campaign.seats)) {
      const earlier = this.views.get(seat) ?? roundTrip(viewFor(before, seat));
      const folded = evolveView(this.system, earlier, commitFor(campaign, seat, commit), seat);
      expectSame(
        folded,
        viewFor(this.replayed, seat),
        `${where}: ${seat}'s events fold to their snapshot`,
      );
      this.views.set(seat, folded);
    }
  }

  /** Plays a second game that differs in one secret, until the rules reveal it. */
  private checkTwin(before: State<S>, sent: Sent, commit: Commit<S>, where: string): void {
    const fork = this.twin ? null : this.player.twin(viewFor(before, NARRATOR), sent, this.chance);
    const twin = fork ? { state: before, entitled: fork.entitled } : this.twin;
    this.twin = null;
    if (!twin) return;

    const decision = this.decide(
      twin.state,
      fork ? [sent[0], { ...sent[1], ...fork.command }] : sent,
    );
    if (!decision.ok) {
      // Being refused in one game alone would itself give the secret away.
      if (sent[0] !== null && !twin.entitled.includes(sent[0]))
        expect.fail(`${where}: only the twin refuses: ${decision.refusal.message}`);
      return;
    }
    if (this.player.reveals(commit) || this.player.reveals(decision.commit)) return;
    const bytes = (state: State<S>, made: Commit<S>, seat: SeatId) =>
      JSON.stringify([commitFor(state.campaign, seat, made), viewFor(state, seat)]);
    for (const seat of Object.keys(this.state.campaign.seats).filter(
      (id) => !twin.entitled.includes(id),
    )) {
      expectSame(
        bytes(decision.state, withRestoredView(this.system, twin.state, decision.commit), seat),
        bytes(this.state, withRestoredView(this.system, before, commit), seat),
        `${where}: ${seat} can tell the twins apart`,
      );
      this.twinChecks += 1;
    }
    // A twin is dropped now and then, or one lasting secret would keep all the others from being tried.
    if (!this.chance.oneIn(12)) this.twin = { state: decision.state, entitled: twin.entitled };
  }
}
