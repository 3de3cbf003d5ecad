// What a system tells the show. All of it is plain data, and the show holds no rules.
import type { LedgerEntry, PublicEvent, SeatId, Shapes, View, Who } from '@riposte/engine';
import type { Cue } from '$lib/sound/cues.ts';

export type Someone = Pick<Who, 'name'> & Partial<Who>;

export interface ShownDie {
  sides: number;
  face: number | string;
  /** What it turns out to be worth. */
  mark?: 'hit' | 'miss' | 'aside' | 'scratched';
}

/** Dice that are read together. */
export interface Hand {
  dice: ShownDie[];
  /** Names it for a screen reader. */
  name?: string;
  /** What is known before it lands. */
  label?: string;
  /** What is known only after. */
  note?: string;
}

export interface Side {
  who: Someone;
  words?: string;
  hands?: Hand[];
  /** The dice were seen before, or came from a real table, so they do not tumble. */
  isStill?: boolean;
  /** Such as "Agility 3". */
  adds?: string;
  /** Null while it is face down. */
  bid?: number | null;
  total?: number;
  /** How it came out for this side, where two are set against each other. */
  fate?: { isWon: boolean; text: string };
}

/** One result. Verdicts, reasons, notes, marks, fates and totals are shown only once it lands. */
export interface Moment {
  about?: string;
  /** One, or two that face each other. */
  sides: Side[];
  verdict: string;
  reason?: string;
  tone?: 'great' | 'good' | 'mixed' | 'bad';
  /** Dice that decide nothing yet. They are quick, and give way to any result. */
  isPrelude?: boolean;
}

/** What happens to someone. Several on one person add up. */
export interface Blow {
  character: string;
  /** Below zero it heals. */
  harm?: number;
  /** Such as "Taunted". */
  words?: string;
  /** The faces that it scratched. */
  dice?: ShownDie[];
  /** A sheet's cells, by rows of `columns`. */
  grid?: { columns: number; cells: ('clear' | 'old' | 'fresh')[] };
  /** The show works this out for itself. */
  isFelled?: boolean;
}

/** The end of a fight, from the viewer's side. */
export interface Finale {
  isWon: boolean;
  detail: string;
  people: Someone[];
}

export interface Told {
  moment?: Moment;
  blow?: Blow;
  finale?: Finale;
  cue?: Cue;
}

export interface Telling<S extends Shapes = Shapes> {
  /** As it stands after the whole commit. */
  view: View<S>;
  seat: SeatId;
  events: PublicEvent<S>[];
}

export interface Teller<S extends Shapes = Shapes> {
  /** A result, both as it is recorded and on its card afterwards. */
  result(result: S['result'] & Partial<LedgerEntry>, view: View<S>): Moment;
  /** Whatever else an event brings. */
  event?(event: PublicEvent<S>, telling: Telling<S>): Told | undefined;
}

export const diceOf = ({ hands = [] }: Side) => hands.flatMap(({ dice }) => dice);

export const tumbles = (side: Side) => !side.isStill && diceOf(side).length > 0;

/** Whether there is anything to wait for: a die to settle, or a bid to turn over. */
export const hasSuspense = ({ sides }: Moment) =>
  sides.some((side) => tumbles(side) || typeof side.bid === 'number');

/** One blow for each person. */
export function summed(blows: Blow[]): Blow[] {
  const sums = new Map<string, Blow>();
  for (const blow of blows) {
    const { harm = 0, dice = [], ...earlier } = sums.get(blow.character) ?? blow;
    sums.set(
      blow.character,
      sums.has(blow.character)
        ? { ...earlier, ...blow, harm: harm + (blow.harm ?? 0), dice: dice.concat(blow.dice ?? []) }
        : blow,
    );
  }
  return [...sums.values()];
}

export const numberOf = ({ harm }: Blow) =>
  harm ? `${harm > 0 ? '−' : '+'}${Math.abs(harm)}` : '';
