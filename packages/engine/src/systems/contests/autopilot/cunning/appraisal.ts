// The chance that the actor's party prevails from an outlook, for any pair of bids.
import { dot, numbersOf, passThrough, type Network, type Signs } from './network.ts';
import type { Outlook, Side } from './outlook.ts';
import { signsOf } from './signs.ts';
import { purseOf, sharedTerms, type Purse } from './terms.ts';

export const chanceAt = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** In each method `bid` is the actor's, and `against` the contester's. */
export class Appraisal {
  readonly signs: Signs;
  /** For the actor's terms, then the contester's, then those that they share. */
  private readonly weights: number[];
  private readonly actors: (Purse | undefined)[] = [];
  private readonly contesters: (Purse | undefined)[] = [];

  constructor(
    readonly outlook: Outlook,
    network: Network,
  ) {
    this.signs = signsOf(outlook);
    this.weights = passThrough(network, this.signs).outputs;
  }

  private weighed(own: Side, rival: Side, bid: number): Purse {
    const purse = purseOf(this.outlook, own, rival, bid);
    purse.worth = dot(
      purse.terms,
      this.weights,
      own === this.outlook.actor ? 0 : purse.terms.length,
    );
    return purse;
  }

  private actorAfter(bid: number): Purse {
    return (this.actors[bid] ??= this.weighed(this.outlook.actor, this.outlook.contester, bid));
  }

  private contesterAfter(against: number): Purse {
    const { actor, contester } = this.outlook;
    return (this.contesters[against] ??= this.weighed(contester, actor, against));
  }

  /** C8: a party with no energy has lost once the chain is over. If neither has any, the last winner prevails. */
  private verdictOn(one: Purse, other: Purse): number | undefined {
    if ((!one.isSpent && !other.isSpent) || this.outlook.linksLeft) return undefined;
    return !one.isSpent || (other.isSpent && this.outlook.winner === 'actor') ? 1 : 0;
  }

  /** What the network's outputs are weights for. Nothing where the rules have the answer. */
  termsOf(bid: number, against: number): number[] | undefined {
    const [one, other] = [this.actorAfter(bid), this.contesterAfter(against)];
    if (this.verdictOn(one, other) !== undefined) return undefined;
    return one.terms.concat(
      numbersOf(other.terms, (term) => -term),
      sharedTerms(one, other),
    );
  }

  chanceOf(bid: number, against: number): number {
    const one = this.actorAfter(bid);
    const other = this.contesterAfter(against);
    return (
      this.verdictOn(one, other) ??
      chanceAt(
        one.worth - other.worth + dot(sharedTerms(one, other), this.weights, 2 * one.terms.length),
      )
    );
  }
}
