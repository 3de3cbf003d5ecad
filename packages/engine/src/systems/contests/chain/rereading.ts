// A ruling on a chain that play has moved on from. Its dice and bids stand, and so does what they cost.
import { sheetOrRemoved } from '#cast';
import { isSame, known, refuse } from '#kernel';
import { affect, isOfAnotherFight, reopenResult, resultOf, withRevivedBack } from '#ledger';
import type { Effect, LedgerEntry } from '#ledger';
import { CONTEST_ROLES } from '../checks/dice.ts';
import { passesCheck, winnerOf } from '../checks/outcomes.ts';
import type { ChainContest, ChainResult, Fate, Link, Ruling } from '../events.ts';
import type { ContestsTable } from '../state.ts';
import { effectsMeantBy } from './effects.ts';

/** The fates that the same dice and bids come to (C13). */
function resolvedAgain(
  table: ContestsTable,
  chain: ChainResult,
  ruled: number,
  isNewAttribute: boolean,
): ChainResult {
  const [links, contests] = [[...chain.links], [...chain.contests]];
  const { actor, attribute, check } = known(links[ruled]);
  if (!isNewAttribute) return chain;
  const sheet = sheetOrRemoved(table.play, actor.id) ?? refuse(`${actor.name} has gone for good.`);
  const score = sheet.attributes[attribute];
  const isLive = (index: number) => (chain.links[index]?.fate ?? 'void') !== 'void';
  const settleAs = (index: number, fate: Fate) => (links[index] = { ...known(links[index]), fate });

  const met: ChainContest[] = [];
  for (let top = links.length - 1; top >= 0; top--) {
    if (!isLive(top)) continue;
    if (!isLive(top - 1)) {
      const fails =
        top === ruled
          ? check?.face && !passesCheck(check.face, score)
          : links[top]?.fate === 'failed';
      settleAs(top, fails ? 'failed' : 'succeeded');
      continue;
    }
    let contest =
      contests.find(({ link, winner }) => link === top && winner) ??
      refuse(
        'Two others would then meet, and their dice were never rolled. Void the chain instead.',
      );
    const role = CONTEST_ROLES[ruled - top + 1];
    if (role) contest = { ...contest, [role]: { ...contest[role], attribute, score } };
    const winner = winnerOf(contest);
    met.push({ ...contest, winner });
    settleAs(top, winner === 'actor' ? 'foiled' : 'succeeded');
    if (winner === 'contester') settleAs(--top, 'foiled');
  }
  // Dice that no longer meet are kept, in case the ruling is changed back.
  const unmet = contests.filter((old) => !met.some(({ link }) => link === old.link));
  return { ...chain, links, contests: [...met, ...unmet] };
}

const effectsMeantIn = ({ links }: ChainResult) =>
  links.flatMap((link) => (link.fate === 'succeeded' ? effectsMeantBy(link) : []));

export function rereadChain(
  table: ContestsTable,
  entry: LedgerEntry<ChainResult>,
  link: number,
  after: Link,
  ruling: Ruling,
): void {
  if (!after.fate) refuse('That action never came to a result.');
  if (ruling.check) refuse('That action has been settled. Void it, and call for a check.');
  const ruled = { ...resultOf(entry), links: entry.links.with(link, after) };
  const chain = resolvedAgain(table, ruled, link, after.attribute !== entry.links[link]?.attribute);

  // Only the fields that it now treats otherwise are touched.
  const [was, now] = [effectsMeantIn(entry), effectsMeantIn(chain)];
  const isTouched = ({ character, field, to }: Effect) => {
    const on = (effects: Effect[]) =>
      effects.filter((one) => one.character === character && one.field === field);
    return to !== false && !isSame(on(was), on(now));
  };
  const hurt = [...was, ...now].filter((effect) => effect.field === 'health' && isTouched(effect));
  withRevivedBack(table, () => {
    reopenResult(table, chain.id, (effect) => !isTouched(effect));
    for (const effect of now.filter(isTouched))
      if (!isOfAnotherFight(table.play, entry, effect)) affect(table, chain.id, effect);
    const health = [
      ...new Set(hurt.map(({ character }) => sheetOrRemoved(table.play, character))),
    ].flatMap((sheet) => (sheet ? { name: sheet.name, health: sheet.health } : []));
    table.announce({ type: 'chainReread', chain, link, ruling, health });
  });
}
