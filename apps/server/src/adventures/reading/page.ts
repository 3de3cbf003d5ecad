// One Markdown file while it is being read.
import { Refusal } from '@riposte/engine';
import type { Covered } from './hidden.ts';
import type { Use } from './pictures.ts';
import type { Definitions } from './public.ts';

export interface Page extends Covered {
  path: string;
  /** As it was written. `text` is the same with its hidden parts covered. */
  source: string;
  definitions: Definitions;
  /** Notes a mistake. The rest still imports. */
  problem(line: number, message: string): void;
  /** The id that a picture will have, if it is to be had. */
  picture(address: string, line: number, use?: Use): Promise<string | undefined>;
}

/** The result, or else nothing and a problem at that line. */
export function attempt<Result>(page: Page, line: number, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Refusal) || thrown.code === 'limit') throw thrown;
    page.problem(line, thrown.message);
  }
}
