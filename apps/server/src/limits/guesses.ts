import type { Caller } from './callers.ts';
import { personAndAddress, type Payer, type Rates } from './rates.ts';

const RATE = 'wrongGuessesPerTenMinutes';

/** Counts wrong guesses only, so a room that gets it right never meets the limit. */
export class Guesses {
  constructor(private readonly rates: Rates) {}

  attempt<Found>(secret: string, caller: Caller, guess: () => Promise<Found>): Promise<Found> {
    return this.paidBy(personAndAddress(caller, secret), guess);
  }

  /** Someone who guesses at a password runs out long before its owner, elsewhere, is kept waiting. */
  atAccount<Found>(name: string, caller: Caller, guess: () => Promise<Found>): Promise<Found> {
    const own = `account ${caller.address} ${name}`;
    return this.paidBy(
      [own, ...personAndAddress(caller, 'password'), { crowd: `account ${name}` }],
      guess,
    );
  }

  /** A guess is paid for first and refunded if right, so that many at once cannot slip through. */
  private async paidBy<Found>(payers: Payer[], guess: () => Promise<Found>): Promise<Found> {
    for (const payer of payers) this.rates.spend(RATE, payer);
    const found = await guess();
    if (found) for (const payer of payers) this.rates.refund(RATE, payer);
    return found;
  }
}
