import type { LedgerEntry, Result } from '@riposte/engine';
import { createContext } from 'svelte';

/** What a system's correction dialog is given. */
export interface Correcting<Own extends Result = Result> {
  result: LedgerEntry<Own>;
  /** Which part the gavel was on, for a result that has several. */
  part?: number;
  onclose(): void;
}

/** What the stage tells the results on it. */
interface Stage {
  /** Opens its one correction dialog. */
  correct(result: string, part?: number): void;
  aftermathOf(result: LedgerEntry): string;
}

export const [useStage, setStage] = createContext<Stage>();
