import { idsOf, known, parse, refuse } from '#kernel';
import type { CharacterId, Command, Shapes, State, System } from '#kernel';
import { publicView } from '../assembly/autopilot.ts';
import type { End, FightRules } from '../assembly/forecasting.ts';
import { characterIn, isFriend } from '../cast/state.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { companyOf, refuseIfFoesAreAway, usualLineUp } from '../fight/line-up.ts';
import { fightersIn, fightOf } from '../fight/state.ts';
import { narrate } from './encounter.ts';
import { MOST_ROUNDS } from './ends.ts';
import { Sandbox } from './sandbox.ts';
import { isFightRunning, openingFor } from './sides.ts';

const MOST_FIGHTERS = 40;

export interface Forecast {
  runs: number;
  /** Shares of the runs, which add up to 1. */
  prevails: number;
  loses: number;
  stalemates: number;
  /** How the runs that were not stalemates ended, as shares of all runs. */
  ends: Record<End, number>;
  /** The true chance of prevailing is in this range, 19 times in 20. */
  range: [low: number, high: number];
  /** How far the further end of that range is from `prevails`. */
  margin: number;
  /** The side whose chance it is, if "the party" would leave doubt. */
  party?: string;
  /** The share of the runs that ended in each round, from round 1. */
  endings: number[];
  /** The rounds by which a half, a tenth and nine tenths of all runs are over. Null where too few ever are. */
  rounds: { usual: number; least: number; most: number | null } | null;
  /** `harm` is the mean at the end of the fight. */
  fighters: { name: string; inParty: boolean; falls: number; harm: number }[];
  harmUnit: string;
  assumes: string;
}

/** The Wilson interval of a share, `z` standard errors wide. Unlike the plain one it holds near 0 and 1. */
export function intervalOf(share: number, runs: number, z: number): [low: number, high: number] {
  const pull = (z * z) / runs;
  const middle = (share + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((share * (1 - share) + pull / 4) / runs)) / (1 + pull);
  return [Math.max(0, middle - reach), Math.min(1, middle + reach)];
}

const parsed = <S extends Shapes>(
  { commands }: System<S>,
  { type, ...fields }: Command,
): Command => ({
  type,
  ...(parse(known(commands[type]).fields, fields) as object),
});

function usualOpening<S extends Shapes>(system: System<S>, start: State<S>): Command {
  const company = companyOf(system, start);
  const able = usualLineUp(company).filter((one) => !system.isOut(one));
  if (able.every(isFriend)) refuseIfFoesAreAway(company);
  return openingFor(system, start.play, idsOf(able));
}

/** Plays one fight to its end. Returns whether the party prevailed, or null for a stalemate. */
export function playOut<S extends Shapes>(
  table: Sandbox<S>,
  fights: FightRules<S>,
  random: SeededRandom,
): boolean | null {
  const lastRound = fightOf(table.play).round + MOST_ROUNDS;
  while (fightOf(table.play).round < lastRound) {
    const prevailed = fights.prevailed(table.play);
    if (prevailed !== null) return prevailed;
    const view = publicView(table.state);
    const hasMoved = table.system.questions(table.state).some((question) => {
      const command = !question.optional && fights.answer(view, question, random);
      if (command) table.obey(command, question);
      return command;
    });
    if (!hasMoved) break;
  }
  return null;
}

/** Plays a fight again and again from one state. The same seed gives the same figures. */
export class Simulation<S extends Shapes = Shapes> {
  runs = 0;
  private wins = 0;
  private readonly ends = { rout: 0, yield: 0, flight: 0, down: 0 };
  private readonly endings: number[] = [];
  private readonly totals: (Forecast['fighters'][number] & { id: CharacterId })[];
  private readonly random: SeededRandom;
  private readonly fights: FightRules<S>;
  private readonly start: State<S>;
  private readonly opening: Command | null;
  private readonly party?: string;

  constructor(
    private readonly system: System<S>,
    start: State<S>,
    seed: number,
    opening?: Command,
  ) {
    this.random = new SeededRandom(seed);
    this.fights = system.fights ?? refuse('This rule system has no forecasts.');
    if (start.play.fight && !opening && this.fights.prevailed(start.play) !== null)
      refuse('This fight is decided.');
    const command = isFightRunning(system, start.play)
      ? null
      : (opening ?? usualOpening(system, start));
    // Once through the front door, so that a fight that cannot begin is refused with the cause.
    const { play } = command ? narrate(system, start, command, this.random) : start;
    if (this.fights.prevailed(play) !== null)
      refuse('A fight needs someone on their feet on each side.');
    const fighters = fightersIn(play);
    if (fighters.length > MOST_FIGHTERS)
      refuse(
        `A forecast covers ${MOST_FIGHTERS} characters, and this has ${fighters.length}.`,
        'limit',
      );
    this.party = this.fights.partyName?.(play);
    this.totals = fighters.map(({ id, name, role }) => ({
      id,
      name,
      inParty: this.fights.isInParty?.(play, id) ?? isFriend({ role }),
      falls: 0,
      harm: 0,
    }));
    // Ids that have been through JSON are interned, which makes every look-up by id quicker.
    [this.start, this.opening] = JSON.parse(
      JSON.stringify([start, command && parsed(system, command)]),
    );
  }

  get prevails(): number {
    return this.wins / this.runs;
  }

  run(times: number): this {
    const { fights, random } = this;
    for (const last = this.runs + times; this.runs < last; this.runs++) {
      const table = new Sandbox(this.system, this.start, random);
      if (this.opening) table.obey(this.opening);
      else table.carryOn();
      const prevailed = playOut(table, fights, random);
      if (prevailed) this.wins++;
      if (prevailed !== null) {
        this.endings.push(fightOf(table.play).round);
        this.ends[fights.endOf?.(table.play) ?? 'down']++;
      }
      for (const total of this.totals) {
        const fighter = characterIn(table.play, total.id);
        total.falls += Number(this.system.isOut(fighter));
        total.harm += fights.harmOf(fighter);
      }
    }
    return this;
  }

  get forecast(): Forecast {
    const { runs, prevails, fights } = this;
    const ended = this.endings.toSorted((a, b) => a - b);
    const roundAt = (share: number) => ended[Math.ceil(share * runs) - 1] ?? null;
    const [usual, least, most] = [roundAt(0.5), roundAt(0.1), roundAt(0.9)];
    const [low, high] = intervalOf(prevails, runs, 1.96);
    return {
      runs,
      prevails,
      loses: (ended.length - this.wins) / runs,
      stalemates: (runs - ended.length) / runs,
      ends: Object.fromEntries(
        Object.entries(this.ends).map(([end, count]) => [end, count / runs]),
      ) as Forecast['ends'],
      range: [low, high],
      ...(this.party && { party: this.party }),
      margin: Math.max(prevails - low, high - prevails),
      endings: Array.from(
        { length: ended.at(-1) ?? 0 },
        (_, before) => ended.filter((round) => round === before + 1).length / runs,
      ),
      rounds: usual && least ? { usual, least, most } : null,
      fighters: this.totals.map(({ name, inParty, falls, harm }) => ({
        name,
        inParty,
        falls: falls / runs,
        harm: harm / runs,
      })),
      harmUnit: fights.harmUnit,
      assumes: fights.assumes,
    };
  }
}
