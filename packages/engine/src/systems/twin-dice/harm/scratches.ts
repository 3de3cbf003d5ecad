// What the ledger says of harm.
import type { LedgerEntry } from '#ledger';
import { twin, type Fate } from '../character/character.ts';
import type { Harm } from '../events.ts';
import type { Play } from '../state.ts';

/** The field of a sheet that each kind of harm adds to. */
export const SCRATCHES = twin((kind) => `scratched.${kind}`);

export const facesTakenBy = ({ effects }: LedgerEntry<Harm>) =>
  twin((kind) =>
    effects.flatMap(({ field, adds }) => (field === SCRATCHES[kind] && adds ? Number(adds) : [])),
  );

export const fateDealtBy = ({ effects }: LedgerEntry) =>
  effects.find(({ field }) => field === 'fate')?.to as Fate | null | undefined;

/** The harm that an entry has dealt, if it stands. */
export const harmDealtBy = ({ ledger }: Play, entry: string) =>
  ledger.findLast(
    (harm): harm is LedgerEntry<Harm> => harm.kind === 'harm' && harm.cause === entry && !harm.void,
  );
