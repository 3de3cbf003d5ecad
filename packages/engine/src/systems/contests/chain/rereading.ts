// A ruling on a chain that play has moved on from. Its dice and bids stand, and so does what they cost.
import { sheetOrRemoved, type Who } from '#cast';
import { isSame, known, refuse } from '#kernel';
import {
  affect,
  effectsFor,
  isOfAnotherFight,
  kindOf,
  reopenResult,
  withRevivedBack,
} from '#ledger';
import type { Effect, LedgerEntry } from '#ledger';
import type { Attribute } from '../character/character.ts';
import { CONTEST_ROLES } from '../checks/dice.ts';
import { passesCheck, winnerOf } from '../checks/outcomes.ts';
import type { ChainResult, Fate, Link, Ruling } from '../events.ts';
import type { ContestsTable } from '../state.ts';
import { effectsMeantBy } from './effects.ts';

export const scoreNow = ({ play }: ContestsTable, { id, name }: Who, attribute: Attribute) =>
  (sheetOrRemoved(play, id) ?? refuse(`${name} has gone for good.`)).attributes[attribute];

/** The fates that a chain's dice and bids come to (C13). */
export function resolvedAgain(chain: ChainResult): ChainResult {
  const [links, contests] = [[...chain.links], [...chain.contests]];
  const isLive = (index: number) => (chain.links[index]?.fate ?? 'void') !== 'void';
  const settleAs = (index: number, fate: Fate) => (links[index] = { ...known(links[index]), fate });

  for (let top = links.length - 1; top >= 0; top--) {
    if (!isLive(top)) continue;
    if (!isLive(top - 1)) {
      const { check, fate, effect } = known(links[top]);
      if (effect === 'overcome' && !check?.face)
        refuse(
          'The obstacle would then resist, and that die was never rolled. Void the chain instead.',
        );
      const passes =
        check?.face && check.score ? passesCheck(check.face, check.score) : fate !== 'failed';
      settleAs(top, passes ? 'succeeded' : 'failed');
      continue;
    }
    const at = contests.findIndex(({ link, winner }) => link === top && winner);
    const contest =
      contests[at] ??
      refuse(
        'Two others would then meet, and their dice were never rolled. Void the chain instead.',
      );
    const winner = winnerOf(contest);
    contests[at] = { ...contest, winner };
    settleAs(top, winner === 'actor' ? 'foiled' : 'succeeded');
    if (winner === 'contester') settleAs(--top, 'foiled');
  }
  return { ...chain, links, contests };
}

/** The chain with one link's dice set against its attribute, as the sheet now has it. */
export function rescored(table: ContestsTable, chain: ChainResult, index: number): ChainResult {
  const link = known(chain.links[index]);
  const { actor, attribute, check } = link;
  const score = scoreNow(table, actor, attribute);
  const contests = chain.contests.map((contest) => {
    const role = CONTEST_ROLES[index - contest.link + 1];
    return role ? { ...contest, [role]: { ...contest[role], attribute, score } } : contest;
  });
  const checked = check?.face ? { ...link, check: { ...check, score } } : link;
  return { ...chain, contests, links: chain.links.with(index, checked) };
}

const effectsMeantIn = ({ play }: ContestsTable, { links }: ChainResult) =>
  links.flatMap((link) => (link.fate === 'succeeded' ? effectsMeantBy(play, link) : []));

const isEnergy = ({ field }: Effect) => field === 'energy';

/** Of all the energy that a chain moved, the parts that some of its links answer for. */
function energySpentBy({ effects }: LedgerEntry, links: Link[]): Set<Effect> {
  const found = new Set<Effect>();
  for (const spent of links.flatMap(({ spent = [] }) => spent)) {
    const isIt = (kept: Effect) => kindOf(kept) === kindOf(spent) && kept.by === spent.by;
    const kept = effects.findLast((one) => isIt(one) && !found.has(one));
    if (kept) found.add(kept);
  }
  return found;
}

export function rereadChain(
  table: ContestsTable,
  entry: LedgerEntry<ChainResult>,
  chain: ChainResult,
  ruled?: { link: number; ruling: Ruling },
): void {
  // Only the fields that it now treats otherwise are touched.
  const [was, now] = [effectsMeantIn(table, entry), effectsMeantIn(table, chain)];
  const isTouched = ({ character, field, to }: Effect) => {
    const on = (effects: Effect[]) =>
      effects.filter((one) => one.character === character && one.field === field);
    return field !== 'energy' && (to !== false || field === 'warded') && !isSame(on(was), on(now));
  };
  const hurt = [...was, ...now].filter((effect) => effect.field === 'health' && isTouched(effect));
  // Energy goes link by link, since bids and pressure have moved the same numbers and must stand.
  const castAt = (link?: Link) => link?.spell && link.fate === 'succeeded' && link.target?.id;
  const isRecast = (_: Link, at: number) => castAt(entry.links[at]) !== castAt(chain.links[at]);
  const refunded = energySpentBy(entry, entry.links.filter(isRecast));
  const isOfThisFight = (effect: Effect) => !isOfAnotherFight(table.play, entry, effect);
  function recast(link: Link): Link {
    const meant = castAt(link) ? effectsMeantBy(table.play, link).filter(isEnergy) : [];
    const effects = effectsFor(table, null, meant.filter(isOfThisFight));
    if (effects.length) table.announce({ type: 'effectsApplied', effects, result: chain.id });
    return { ...link, spent: effects };
  }
  withRevivedBack(table, () => {
    reopenResult(table, chain.id, (effect) => !isTouched(effect) && !refunded.has(effect));
    for (const effect of now.filter(isTouched).filter(isOfThisFight))
      affect(table, chain.id, effect);
    const links = chain.links.map((link, at) => (isRecast(link, at) ? recast(link) : link));
    const health = [
      ...new Set(hurt.map(({ character }) => sheetOrRemoved(table.play, character))),
    ].flatMap((sheet) => (sheet ? { name: sheet.name, health: sheet.health } : []));
    table.announce({
      type: 'chainReread',
      chain: { ...chain, links },
      health,
      ...(ruled && { ruled }),
    });
  });
}
