import { characterIn } from '#cast';
import { known, roll, type Thrown } from '#kernel';
import { CHECK_DICE } from '../checks/dice.ts';
import { passesCheck } from '../checks/outcomes.ts';
import type { Link } from '../events.ts';
import { ACTIONS } from '../fight/presets.ts';
import { isStanding, openContest, partyOf, topOf } from '../fight/queries.ts';
import type { Chain, Contest, ContestsTable } from '../state.ts';
import { askForBids } from './bids.ts';
import { pressure, pressureParty, settle } from './effects.ts';
import { beginSimpleContest, nextToChoose } from './simple-contest.ts';

const scoreOf = ({ play }: ContestsTable, { actor, attribute }: Link) =>
  characterIn(play, actor.id).attributes[attribute];

/** The top link or the one under it, if its character can no longer see it through. */
export function lapsedLink(table: ContestsTable, chain: Chain): number | undefined {
  const top = topOf(chain);
  return [top, top - 1].find((index) => {
    const link = index >= 0 && chain.links[index];
    return link && !link.fate && !isStanding(table.play, link.actor.id);
  });
}

/** C13: one step of resolving a chain, from the newest link down. */
export function resolveChain(table: ContestsTable, contest: Contest, chain: Chain): void {
  const top = topOf(chain);
  if (top < 0) return table.announce({ type: 'chainResolved' });

  const open = openContest(contest);
  const lapsed = lapsedLink(table, chain);
  if (lapsed !== undefined)
    return open
      ? table.announce({ type: 'contestAbandoned' })
      : settle(table, contest, lapsed, 'void');
  if (open) {
    const role = nextToChoose(contest, open);
    return role
      ? table.announce({ type: 'rerollOffered', role })
      : askForBids(table, contest, open);
  }
  const under = top > 0 && chain.links[top - 1];
  if (under && !under.fate) beginSimpleContest(table, contest, chain, top);
  else resolveAlone(table, contest, chain, top);
}

/** C12: a link with nothing against it succeeds, unless the narrator has called for a check. */
function resolveAlone(table: ContestsTable, contest: Contest, chain: Chain, index: number): void {
  const link = known(chain.links[index]);
  const { check } = link;
  if (check && check.face === undefined) {
    table.announce({ type: 'diceAwaited' });
    return roll(table, { kind: 'linkCheck', step: table.play.steps }, [
      { character: link.actor.id, dice: [CHECK_DICE[check.difficulty]] },
    ]);
  }
  if (check && !passesCheck(known(check.face), check.score ?? scoreOf(table, link))) {
    settle(table, contest, index, 'failed');
    // C28: to be resisted by an obstacle is to lose a contest with it.
    if (link.effect === 'overcome') pressure(table, contest, link.actor.id);
    return;
  }

  const wasContested = index < chain.links.length - 1;
  settle(table, contest, index, 'succeeded', !wasContested);
  const isWarded = contest.chain?.links[index]?.turned;
  if (wasContested || !link.hostile || isWarded) return;
  if (link.target) return pressure(table, contest, link.target.id);
  // C8: a proposal is put to every other party, or one that let them all pass could never lose.
  if (link.preset && ACTIONS[link.preset].aim === 'rivals')
    for (const { id, out } of contest.parties)
      if (!out && id !== partyOf(contest, link.actor.id)) pressureParty(table, contest, id);
}

export function linkCheckRolled(table: ContestsTable, contest: Contest, throws: Thrown[]): void {
  const chain = known(contest.chain);
  const link = known(chain.links[topOf(chain)]);
  const { dice, faces, entered } = known(throws[0]);
  table.announce({
    type: 'linkChecked',
    link: topOf(chain),
    name: link.actor.name,
    die: known(dice[0]),
    face: known(faces[0]),
    score: scoreOf(table, link),
    ...(entered && { entered }),
  });
}
