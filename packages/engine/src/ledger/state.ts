// The results of the present scene, each with what it did, so that any of them can be corrected (G3).
import type { CharacterId, Shapes, SharedPlay } from '#kernel';

/** One change to one field of a character: a number moves `by`, a list `adds` or `removes`, or a value is set `to`. */
export interface Effect {
  character: CharacterId;
  field: string;
  by?: number;
  adds?: unknown;
  removes?: unknown;
  /** Where in its list the item goes, or was. The end, if left out. */
  at?: number;
  to?: unknown;
  /** The value that it found. */
  from?: unknown;
  /** How much of it was not applied, because that had been repaired after an earlier reading. */
  spared?: number;
}

export interface KeptEffect extends Effect {
  /** How much of it an edit or a rest has set right since. */
  repaired?: number;
  /** It was paid before the dice were rolled, so only voiding the result refunds it. */
  isCost?: true;
}

/** A system adds its dice and terms. */
export interface Result {
  id: string;
  /** The result that this one follows from, and is voided with. */
  cause?: string | null;
}

/** What a correction did not have to take back, so that reading the result again does not take it twice. */
export interface Repair {
  field: string;
  amount: number;
  /** The number that the first reading found. */
  from?: unknown;
}

export type LedgerEntry<Own extends Result = Result> = Own & {
  /** What it did. For a void result, what voiding it did. */
  effects: KeptEffect[];
  repairs?: Record<string, Repair>;
  void?: true;
  /** The result whose voiding took this one along. */
  voidedWith?: string;
  /** For a void result, the parts of its effects that other results had taken back already. */
  offset?: { result: string; effect: Effect }[];
  fight?: string;
  round?: number;
};

export type EntryOf<S extends Shapes> = S['play']['ledger'][number];

declare module '../kernel/state.ts' {
  interface SharedPlay {
    /** Oldest first. A phone is sent only the recent part. */
    ledger: LedgerEntry[];
    /** The last result before this scene began. */
    closedAt?: string;
  }
  interface Shapes {
    result: Result;
  }
}

/** The ledger of play that nobody will correct, such as a forecast's. It stays empty. */
export const NO_LEDGER: LedgerEntry[] = [];

export const entryIn = <Play extends SharedPlay>({ ledger }: Play, result?: string | null) =>
  (result ? ledger.findLast(({ id }) => id === result) : undefined) as
    Play['ledger'][number] | undefined;

/** The system's own part of an entry. */
export function resultOf<Own extends Result>(entry: LedgerEntry<Own>): Own {
  const { effects, repairs, void: isVoid, voidedWith, offset, fight, round, ...result } = entry;
  return result as unknown as Own;
}

/** Whether a correction found something that the result did to this field already set right. */
export const wasRepaired = (entry: LedgerEntry | undefined, field: string) =>
  Object.values(entry?.repairs ?? {}).some((repair) => repair.field === field && repair.amount > 0);

const RECENT = 12;

/** The latest few results, and all of this round's. */
export function recentResults<Play extends SharedPlay>({ ledger, fight }: Play): Play['ledger'] {
  return ledger.filter(
    (entry, index) =>
      index >= ledger.length - RECENT ||
      (fight && entry.fight === fight.id && entry.round === fight.round),
  );
}

/** The recent results of the running fight, or else those since the last fight or change of scene. */
export function resultsOnShow<Play extends SharedPlay>(play: Play): Play['ledger'] {
  const recent = recentResults(play);
  const isPast = ({ id, fight }: LedgerEntry) =>
    fight !== play.fight?.id || (!fight && id === play.closedAt);
  return recent.slice(recent.findLastIndex(isPast) + 1);
}

/** Whatever follows from a result, however far, latest first. */
export function followersOf<Play extends SharedPlay>(
  { ledger }: Play,
  result: string,
): Play['ledger'] {
  const causes = [result];
  return ledger
    .filter(({ id, cause }) => cause && causes.includes(cause) && causes.push(id))
    .reverse();
}
