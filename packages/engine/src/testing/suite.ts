import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { evolveCampaign } from '../campaign/evolve.ts';
import { commitFor, viewFor } from '../kernel/audience.ts';
import { decide } from '../kernel/decide.ts';
import { evolveState, evolveView, initialState } from '../kernel/evolve.ts';
import { promptsOf } from '../kernel/prompts.ts';
import { tell } from '../kernel/story.ts';
import type { System } from '../kernel/system.ts';
import type {
  Commit,
  KernelQuestion,
  Prompt,
  SeatId,
  Shapes,
  State,
  View,
} from '../kernel/types.ts';
import { Chance } from './chance.ts';
import { freezeEventsAsWritten, frozen } from './freezing.ts';
import { Game, NARRATOR, type AnyCommand } from './game.ts';
import { answerRoll, sharedAside, type Sent } from './shared-moves.ts';

/** How to play one system at random. It is shown only the acting seat's view. */
export interface RandomPlayer<S extends Shapes> {
  /** A legal answer to one of the system's prompts. The suite adds the prompt's id. */
  answer(view: View<S>, prompt: Extract<Prompt<S>, S['question']>, chance: Chance): AnyCommand;
  /** A legal way for play to go on when nobody is being asked anything. */
  proceed(view: View<S>, chance: Chance): Sent;
  /** Something unprompted. It may be refused. */
  aside(view: View<S>, chance: Chance): Sent;
  /** The same command with another secret in it, and the seats entitled to tell the two apart. */
  twin(
    view: View<S>,
    sent: Sent,
    chance: Chance,
  ): { command: AnyCommand; entitled: SeatId[] } | null;
  /** Whether the rules let this commit show a secret, or something that follows from one. */
  reveals(commit: Commit<S>): boolean;
}

const roundTrip = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** `toEqual` is slow, so it runs only to explain a difference. */
function expectSame(actual: unknown, expected: unknown, what: string): void {
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toStrictEqual(expected);
}

class RandomGame<S extends Shapes> {
  private state: State<S>;
  private replayed: State<S>;
  private readonly views = new Map<SeatId, View<S>>();
  private twin: { state: State<S>; entitled: SeatId[] } | null = null;
  private readonly chance: Chance;
  private now = 0;
  twinChecks = 0;

  constructor(
    private readonly system: System<S>,
    private readonly player: RandomPlayer<S>,
    private readonly seed: number,
    private readonly reached: Set<string>,
  ) {
    const game = new Game(system, ['Wren', 'Bram', 'Ilse']);
    this.chance = new Chance(seed);
    this.state = game.state;
    this.replayed = game.log.reduce(
      (state, commit) => evolveState(system, state, commit),
      initialState(system),
    );
    for (const commit of game.log) this.note(commit);
  }

  step(): void {
    const { chance, player, state, system } = this;
    const view = viewFor(state, NARRATOR);
    const prompts = promptsOf(system, state);
    this.now += chance.between(0, 9000);
    expect(new Set(prompts.map(({ id }) => id)).size, 'prompt ids differ').toBe(prompts.length);

    if (chance.oneIn(5)) return this.send(player.aside(view, chance));
    if (chance.oneIn(6)) return this.send(sharedAside(system, view, prompts[0]?.id ?? '', chance));
    if (prompts.every(({ optional }) => optional) && (!prompts.length || chance.oneIn(2)))
      return this.send(player.proceed(view, chance), 'must be legal');

    const prompt = chance.pick(prompts);
    const actor = chance.oneIn(12) ? NARRATOR : prompt.seat;
    const command =
      prompt.kind === 'roll'
        ? answerRoll(view, prompt as KernelQuestion, chance)
        : player.answer(viewFor(state, actor), prompt as Extract<Prompt<S>, S['question']>, chance);
    this.send([actor, { ...command, prompt: prompt.id }], 'must be legal');
  }

  private decide(state: State<S>, [actor, command]: Sent) {
    const dice = new Chance(this.seed * 100_000 + state.seq);
    return decide(this.system, frozen(state), command, { actor, now: this.now, dice });
  }

  private send(sent: Sent, mustBeLegal?: 'must be legal'): void {
    const before = this.state;
    const where = `seed ${this.seed}, commit ${before.seq + 1}, ${JSON.stringify(sent)}`;
    const decision = this.decide(before, sent);
    // `replayed` shares nothing with `before`, so this also shows that deciding edited nothing.
    expectSame(roundTrip(before), this.replayed, `${where}: the log replays to the state`);
    if (!decision.ok) return mustBeLegal && expect.fail(`${where}: ${decision.refusal.message}`);

    const commit = roundTrip(decision.commit);
    this.state = decision.state;
    this.replayed = roundTrip(evolveState(this.system, this.replayed, commit));
    this.note(commit);
    this.checkViews(before, commit, where);
    this.checkTwin(before, sent, commit, where);
  }

  private note(commit: Commit<S>): void {
    for (const [, { type }] of commit.events) this.reached.add(type);
    for (const { lead = '', text } of tell(this.system, commit).lines) {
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
        bytes(decision.state, decision.commit, seat),
        bytes(this.state, commit, seat),
        `${where}: ${seat} can tell the twins apart`,
      );
      this.twinChecks += 1;
    }
    // A twin is dropped now and then, or one lasting secret would keep all the others from being tried.
    if (!this.chance.oneIn(12)) this.twin = { state: decision.state, entitled: twin.entitled };
  }
}

/** The suite that every rule system passes. */
export function describeSystem<S extends Shapes>(
  system: System<S>,
  player: RandomPlayer<S>,
  { games = 16, steps = 500, hasSecrets = true } = {},
): void {
  describe(`${system.id} under seeded random play`, () => {
    if (system.draft) freezeEventsAsWritten();

    it('replays, folds, keeps its secrets, always has a next step, and reaches every event', () => {
      const reached = new Set<string>();
      const everyType = [system.evolve, system.evolveSecret, evolveCampaign]
        .flatMap((handlers) => Object.keys(handlers))
        .concat('diceDrawn', 'stepUndone', 'rollAsked')
        // These games keep one narrator. The campaign's own tests move the chair.
        .filter((type) => type !== 'chairHanded');
      const unreached = () => everyType.filter((type) => !reached.has(type));
      let twinChecks = 0;
      // A rare event may take a few more games.
      for (let seed = 1; seed <= games || (unreached().length && seed <= 4 * games); seed++) {
        const game = new RandomGame(system, player, seed, reached);
        for (let step = 0; step < steps; step++) game.step();
        twinChecks += game.twinChecks;
      }
      expect(unreached()).toEqual([]);
      expect(twinChecks > 0).toBe(hasSecrets);
    }, 600_000);
  });
}
