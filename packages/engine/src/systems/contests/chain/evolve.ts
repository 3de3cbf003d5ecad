// Keeping the chain, and the ledger's copy of it.
import { setField } from '#cast';
import { fightOf } from '#fight';
import { copyWith, idsOf, known, mapped, type CharacterId } from '#kernel';
import { amendResult, evolveLedger, recordResult } from '#ledger';
import { bidBeats, opponentOf } from '../checks/outcomes.ts';
import type { ChainContest, ChainResult, ContestsResult, Event, Link } from '../events.ts';
import type { Chain, Contest, Play, ShownBid } from '../state.ts';
import { topLink } from './asking.ts';

export const chainOf = (play: Play): Chain => known(play.fight?.chain);

export function changeChain(play: Play, changes: Partial<Chain>): void {
  const { id, links, contests } = (fightOf(play).chain = copyWith(chainOf(play), changes));
  if (changes.links ?? changes.contests) amendResult<ChainResult>(play, id, { links, contests });
}

/** An index of -1 is the newest link. */
export function changeLink(play: Play, index: number, changes: Partial<Link>): void {
  const { links } = chainOf(play);
  changeChain(play, { links: links.with(index, copyWith(known(links.at(index)), changes)) });
}

export function passTopLink(play: Play, characters: CharacterId[]): void {
  const { passed = [] } = topLink(fightOf(play));
  changeLink(play, -1, { passed: [...passed, ...characters] });
}

export function setOpenContest(play: Play, contest: ChainContest): void {
  changeChain(play, { contests: chainOf(play).contests.with(-1, contest) });
}

const MOST_SHOWN = 16;

/** Only bids that were just sealed: a correction shows old ones again, and a side with no energy has no choice. */
export function rememberBids(play: Play, open: ChainContest): void {
  const contest = fightOf(play);
  const { step, fighters, shown } = contest;
  if (step.kind !== 'bids') return;
  const latest = mapped(step.sealed, (role): ShownBid => ({
    party: fighters[open[role].who.id]?.party,
    bid: known(open[role].bid),
    lead: bidBeats(open, role, 0),
    energy: step.energy[role],
    rivalEnergy: step.energy[opponentOf(role)],
  }));
  contest.shown = [...latest, ...shown].slice(0, MOST_SHOWN);
}

export function copyFromLedger(play: Play, result: ContestsResult): void {
  if (result.kind === 'chain' && play.fight?.chain?.id === result.id)
    changeChain(play, { links: result.links, contests: result.contests });
}

const routedIn = ({ parties }: Contest) => idsOf(parties.filter(({ out }) => out === 'routed'));

export function beginChain(play: Play, id: string, link: Link): void {
  const contest = fightOf(play);
  const { round, order, ready, lastWinner } = contest;
  const routed = routedIn(contest);
  const [began, links] = [{ round, order, ready, lastWinner, routed }, [link]];
  contest.chain = {
    id,
    began,
    links,
    contests: [],
    remembered: [],
    keptThrows: [],
    resolved: false,
  };
  recordResult<ChainResult>(play, { id, kind: 'chain', links, contests: [] });
}

export function rewindChain(
  play: Play,
  {
    effects,
    moment: { routed, ...moment },
    keptOrder,
    keptThrows,
    then,
  }: Extract<Event, { type: 'chainRewound' }>,
): void {
  const [contest, { id, links, contests, remembered }] = [fightOf(play), chainOf(play)];
  if (then === 'void')
    evolveLedger.resultVoided(play, { type: 'resultVoided', result: id, effects, names: [] });
  else evolveLedger.resultReopened(play, { type: 'resultReopened', result: id, effects, kept: [] });
  if (then === 'void') {
    const spent = moment.ready.filter(
      (id) => contest.round > moment.round || !contest.ready.includes(id),
    );
    contest.voided = {
      chain: id,
      spent,
      routed: routedIn(contest),
    };
  }
  // Someone who never left need not wait to come back.
  for (const { actor, effect, fate } of links) {
    const isBack = then === 'void' || effects.some(({ field }) => field === 'withdrawn');
    if (isBack && effect === 'withdraw' && fate === 'succeeded')
      setField(play, actor.id, 'from', moment.round);
  }
  contest.parties = contest.parties.map((party) =>
    party.out === 'routed' && !routed.includes(party.id)
      ? { id: party.id, name: party.name }
      : party,
  );
  Object.assign(contest, moment, { keptOrder, outcome: null }, then === 'void' && { chain: null });
  if (then === 'void') return;
  changeChain(play, {
    links: links.map(({ fate, turned, spent, ...link }) => link),
    contests: [],
    remembered: [...contests, ...remembered],
    keptThrows,
    resolved: false,
  });
}
