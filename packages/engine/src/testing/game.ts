import { SeededRandom } from '../dice/seeded-random.ts';
import { commitFor, viewFor } from '../kernel/audience.ts';
import { decide, type Decision } from '../kernel/decide.ts';
import type { Commit } from '../kernel/events.ts';
import { initialState } from '../kernel/evolve.ts';
import { promptsOf } from '../kernel/prompts.ts';
import { known, type Refusal } from '../kernel/refusal.ts';
import type { Prompt, SeatId, Shapes, State } from '../kernel/state.ts';
import { passageOf } from '../kernel/story.ts';
import type { Command, System } from '../kernel/system.ts';

export const NARRATOR = 's0';
export type AnyCommand = Command & Record<string, unknown>;

/** A campaign with no server, whose dice can be told what to show. Players sit in `s1`, `s2` and so on. */
export class Game<S extends Shapes = Shapes> {
  state: State<S>;
  readonly log: Commit<S>[] = [];
  now = 1_000_000;
  private loaded: number[] = [];
  private readonly chance: SeededRandom;

  constructor(
    readonly system: System<S>,
    players: string[] = [],
    seed = 1,
  ) {
    this.chance = new SeededRandom(seed);
    this.state = initialState(system);
    this.send(null, { type: 'foundCampaign', name: 'Salt and Lantern', narrator: NARRATOR });
    players.forEach((name, index) =>
      this.send(null, { type: 'takeSeat', seat: `s${index + 1}`, name }),
    );
  }

  get play(): S['play'] {
    return this.state.play;
  }

  get prompts(): Prompt<S>[] {
    return promptsOf(this.system, this.state);
  }

  /** The faces that the next dice will show. After them the dice are seeded. */
  load(...faces: number[]): this {
    this.loaded = faces;
    return this;
  }

  attempt(actor: SeatId | null, command: AnyCommand): Decision<S> {
    const dice = {
      roll: (sides: readonly number[]) =>
        this.chance.roll(sides).map((face) => this.loaded.shift() ?? face),
    };
    const decision = decide(this.system, this.state, command, { actor, now: this.now, dice });
    if (decision.ok) {
      this.state = decision.state;
      this.log.push(decision.commit);
    }
    return decision;
  }

  send(actor: SeatId | null, command: AnyCommand): Commit<S> {
    const decision = this.attempt(actor, command);
    if (!decision.ok) throw new Error(`${command.type} was refused: ${decision.refusal.message}`);
    return decision.commit;
  }

  refusal(actor: SeatId | null, command: AnyCommand): Refusal {
    const decision = this.attempt(actor, command);
    if (decision.ok) throw new Error(`${command.type} was not refused.`);
    return decision.refusal;
  }

  /** Sends a command as the answer to a seat's first prompt. */
  answer(seat: SeatId, command: AnyCommand): Commit<S> {
    return this.send(seat, { ...command, prompt: this.promptFor(seat).id });
  }

  promptFor(seat: SeatId): Prompt<S> {
    const prompt = this.prompts.find((open) => open.seat === seat);
    if (!prompt) throw new Error(`${seat} has no prompt among ${JSON.stringify(this.prompts)}`);
    return prompt;
  }

  undo(): Commit<S> {
    return this.send(NARRATOR, { type: 'undo', step: known(this.state.undoable.at(-1)) });
  }

  /** Lets the running clock reach its deadline. */
  timeUp(): Commit<S> {
    const { key, deadline } = known(this.state.clock);
    this.now = known(deadline);
    return this.send(null, { type: 'timeUp', key });
  }

  /** The text of the story as a seat reads it. */
  story(seat: SeatId = NARRATOR): string[] {
    return this.log.flatMap((commit) =>
      passageOf(
        this.system,
        commitFor(this.state.campaign, seat, commit),
        this.state.setup,
      ).lines.map(({ text }) => text),
    );
  }

  /** Every byte that a seat has been sent, or would be on joining. */
  seenBy(seat: SeatId): string {
    return JSON.stringify([
      viewFor(this.state, seat),
      this.log.map((commit) => commitFor(this.state.campaign, seat, commit)),
    ]);
  }
}
