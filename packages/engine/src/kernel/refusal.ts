export type RefusalCode = 'malformed' | 'forbidden' | 'expired' | 'illegal' | 'limit';

/** Thrown inside a rule and returned by `decide`. Not an Error: it needs no stack. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly message: string,
  ) {}
}

export function refuse(message: string, code: RefusalCode = 'illegal'): never {
  throw new Refusal(code, message);
}

/** For what the rules guarantee. A miss is a bug, not a player's mistake. */
export function known<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('The rules lost track of something.');
  return value;
}
