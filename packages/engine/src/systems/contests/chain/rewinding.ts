// Winding play back to the start of the latest chain, to void it or to read it again (G3).
import { characterIn, sheetOrRemoved, type Who } from '#cast';
import { fightOf } from '#fight';
import { isSame, known } from '#kernel';
import { applyEffect, entryIn, reversalFor, withRevivedBack, type Effect } from '#ledger';
import { isDown } from '../character/character.ts';
import { winnerOf } from '../checks/outcomes.ts';
import type { ChainResult } from '../events.ts';
import { initiativeSoFar } from '../fight/initiative.ts';
import { isStanding } from '../fight/queries.ts';
import type { Chain, ContestsTable } from '../state.ts';
import { chainOf } from './evolve.ts';
import { throwsSoFar } from './simple-contest.ts';

/** The chain with this id, if play can still be wound back to it. */
export function rewindable({ play: { fight } }: ContestsTable, chain: string): Chain | undefined {
  const isOpen = fight?.chain?.id === chain && (fight.outcome?.by ?? 'rout') === 'rout';
  return isOpen ? known(fight.chain) : undefined;
}

function reversalOfChain(table: ContestsTable): Effect[] {
  const entry = entryIn(table.play, chainOf(table.play).id);
  return entry ? reversalFor(table, entry) : [];
}

/** Whether a ruling could change who wins, pays or acts. Any other leaves all that has happened since alone. */
export function changesCourse(
  { play }: ContestsTable,
  { links }: Chain,
  ruled: ChainResult,
): boolean {
  const isDecisive = ({ id }: Who) =>
    !sheetOrRemoved(play, id)?.health ||
    links.some(({ actor, fate }) => actor.id === id && fate !== 'foiled');
  return (
    ruled.contests.some((met) => met.winner !== winnerOf(met)) ||
    ruled.links.some((link, index) => {
      const was = known(links[index]);
      if (link.target?.id !== was.target?.id || !isSame(link.check, was.check)) return true;
      const harmsOtherwise =
        (link.damage ?? 0) !== (was.damage ?? 0) || (link.healing ?? 0) !== (was.healing ?? 0);
      return harmsOtherwise && isDecisive(link.target ?? link.actor);
    })
  );
}

/** Whether the links that have been settled would all go through again: nobody in them has left or fallen since. */
export function canBePlayedAgain(table: ContestsTable, { links }: Chain): boolean {
  const { fighters, parties } = fightOf(table.play);
  const after = table.system.draft(table.play);
  for (const effect of reversalOfChain(table)) applyEffect(after, effect);
  const isThere = ({ id }: Who) =>
    id in fighters &&
    !parties.some((party) => party.id === fighters[id]?.party && party.out === 'conceded');
  return links.every(
    ({ fate = 'void', actor, target, effect }) =>
      fate === 'void' ||
      (isThere(actor) &&
        (isThere(target ?? actor) || effect === 'overcome') &&
        !isDown(characterIn(after, actor.id))),
  );
}

export function rewind(table: ContestsTable, then: 'void' | 'reread'): void {
  const [contest, chain] = [fightOf(table.play), chainOf(table.play)];
  const { began, links } = chain;
  // A second reading gives back only the actions of those whom the first took out.
  const effects = reversalOfChain(table);
  const isBoundByIt = (id: string) =>
    effects.some(
      ({ character, field, from }) => character === id && field === 'bound' && from === began.round,
    );
  const isSpent = (id: string) =>
    links.some(({ actor }) => actor.id === id) ||
    (isStanding(table.play, id) &&
      !isBoundByIt(id) &&
      (contest.round > began.round || !contest.ready.includes(id)));
  const moment = { ...began, ready: began.ready.filter((id) => then === 'void' || !isSpent(id)) };
  // Nothing is rolled again: the next round's initiative waits for that round.
  const keptOrder =
    contest.round > began.round && contest.order.length
      ? contest.order
      : [...contest.keptOrder, ...initiativeSoFar(table)];
  const keptThrows = throwsSoFar(table, chain);
  withRevivedBack(table, () =>
    table.announce({ type: 'chainRewound', effects, moment, keptOrder, keptThrows, then }),
  );
}
