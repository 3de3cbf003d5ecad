import type { ViewDefinition } from '#assembly';
import { repairSheet } from '#cast';
import { fightOf } from '#fight';
import {
  amended,
  copyWith,
  known,
  mapped,
  replaced,
  withKey,
  withoutKey,
  type CharacterId,
} from '#kernel';
import { amendResult, applyEffects } from '#ledger';
import {
  beginChain,
  chainOf,
  changeChain,
  changeLink,
  copyFromLedger,
  passTopLink,
  rememberBids,
  rewindChain,
  setOpenContest,
} from './chain/evolve.ts';
import { inOrder, isPresent, pressureIn } from './fight/queries.ts';
import type { Contest, Contests, Play, Step } from './state.ts';

const BETWEEN: Step = { kind: 'between' };

function enter(play: Play, step: Step): void {
  fightOf(play).step = step;
  play.steps += 1;
}

const openWindow = (play: Play) => enter(play, { kind: 'window', answered: [] });

function spend(play: Play, characters: CharacterId[]): void {
  const contest = fightOf(play);
  contest.ready = contest.ready.filter((id) => !characters.includes(id));
}

/** The change also holds if play is wound back to the start of this round's latest chain. */
function reorder(play: Play, { order, ready }: Pick<Contest, 'order' | 'ready'>): void {
  const { chain, round, ready: was } = fightOf(play);
  Object.assign(fightOf(play), { order, ready });
  if (chain?.began.round !== round) return;
  const had = (id: CharacterId) =>
    (was.includes(id) === ready.includes(id) ? chain.began.ready : ready).includes(id);
  changeChain(play, { began: { ...chain.began, order, ready: inOrder(order, had) } });
}

function reopenWindow(play: Play, without: CharacterId): void {
  passTopLink(play, [without]);
  openWindow(play);
}

export const evolve: ViewDefinition<Contests>['evolve'] = {
  totalsRolled(play, { seat, totals }) {
    play.totals = withKey(play.totals, seat, totals);
  },
  charactersMade(play, { seat = '' }) {
    play.totals = withoutKey(play.totals, seat);
  },
  // A sheet has neither of these fields until it needs it.
  sheetEdited(play, { character, changes: { spells, fanatic } }) {
    const sheet = play.characters[character];
    const gained = { ...(spells && { spells }), ...(fanatic && { fanatic }) };
    if (sheet) play.characters = withKey(play.characters, character, { ...sheet, ...gained });
  },
  rested(play, { health }) {
    for (const [id, value] of Object.entries(health)) repairSheet(play, id, { health: value });
  },
  saidYes() {},

  contestBegan(play, { id, terms, parties, fighters, obstacles = [] }) {
    const entered = Object.entries(fighters).map(([id, own]) => [
      id,
      copyWith({ from: 1, warded: false, bound: 0 }, own as object),
    ]);
    play.fight = copyWith<Contest>({
      id,
      parties,
      obstacles,
      fighters: Object.fromEntries(entered),
      round: 0,
      order: [],
      keptOrder: [],
      ready: [],
      away: {},
      step: BETWEEN,
      chain: null,
      voided: null,
      lastWinner: null,
      shown: [],
      outcome: null,
      ...terms,
    });
  },
  obstaclePlaced(play, { character, isIn }) {
    const others = fightOf(play).obstacles.filter((id) => id !== character);
    fightOf(play).obstacles = isIn ? [...others, character] : others;
  },
  termsChanged(play, { terms }) {
    Object.assign(fightOf(play), terms);
  },
  roundStarted: (play) => void Object.assign(fightOf(play), { order: [], ready: [] }),
  chainExpired(play) {
    fightOf(play).chain = null;
  },
  initiativeRolled(play, { order }) {
    Object.assign(fightOf(play), {
      order,
      keptOrder: [],
      ready: mapped(order, ({ character }) => character),
    });
    enter(play, BETWEEN);
  },
  orderChanged: reorder,
  characterRemoved({ fight: contest }, { character }) {
    if (contest)
      contest.away = withKey(
        contest.away,
        character,
        contest.round + Math.sign(contest.order.length),
      );
  },
  placeRegained(play, event) {
    fightOf(play).away = withoutKey(fightOf(play).away, event.character);
    reorder(play, event);
  },
  actionsLost(play, { characters }) {
    const contest = fightOf(play);
    for (const id of characters)
      if (!isPresent(contest, id)) contest.away = withKey(contest.away, id, contest.round);
    spend(play, characters);
  },
  turnBegan: (play, { character }) => enter(play, { kind: 'turn', character }),
  turnPassed(play, { character }) {
    spend(play, [character]);
    enter(play, BETWEEN);
  },
  actionAnnounced(play, { link, begins }) {
    if (begins) beginChain(play, begins, link);
    else changeChain(play, { links: [...chainOf(play).links, link] });
    spend(play, [link.actor.id]);
    openWindow(play);
  },
  windowAnswered(play, { characters }) {
    const contest = fightOf(play);
    if (contest.step.kind === 'window')
      contest.step = { kind: 'window', answered: [...contest.step.answered, ...characters] };
  },
  windowReopened: openWindow,
  satOut(play, { seat, round }) {
    fightOf(play).sittingOut = { ...fightOf(play).sittingOut, [seat]: round };
  },
  claimWon(play, { character, passed }) {
    passTopLink(play, passed);
    enter(play, { kind: 'claim', character });
  },
  claimDropped: (play, { character }) => reopenWindow(play, character),
  linkRefused(play, { character }) {
    const contest = fightOf(play);
    const chain = chainOf(play);
    const links = chain.links.slice(0, -1);
    const remembered = [...chain.contests, ...chain.remembered].filter(
      ({ link }) => link < links.length,
    );
    changeChain(play, { links, remembered, contests: [] });
    contest.ready = inOrder(contest.order, (id) => id === character || contest.ready.includes(id));
    reopenWindow(play, character);
  },
  stepEnded: (play) => enter(play, BETWEEN),
  diceAwaited: (play) => enter(play, { kind: 'rolling' }),
  contestRolled(play, { contest }) {
    changeChain(play, { contests: [...chainOf(play).contests, contest] });
    enter(play, BETWEEN);
  },
  contestReread: (play, { contest }) => setOpenContest(play, contest),
  contestAbandoned(play) {
    changeChain(play, { contests: chainOf(play).contests.slice(0, -1) });
    enter(play, BETWEEN);
  },
  rerollOffered: (play, { role }) => enter(play, { kind: 'support', role }),
  supportUsed(play, { role, side }) {
    setOpenContest(play, { ...known(chainOf(play).contests.at(-1)), [role]: side });
    enter(play, BETWEEN);
  },
  bidsAsked: (play, { energy }) => enter(play, { kind: 'bids', energy, sealed: [] }),
  bidSealed(play, { role }) {
    const contest = fightOf(play);
    const { step } = contest;
    if (step.kind === 'bids')
      contest.step = { kind: 'bids', energy: step.energy, sealed: [...step.sealed, role] };
  },
  bidsRevealed(play, { contest, party, effects }) {
    rememberBids(play, contest);
    setOpenContest(play, contest);
    fightOf(play).lastWinner = party;
    applyEffects(play, effects, chainOf(play).id);
    enter(play, BETWEEN);
  },
  linkChecked(play, { link, face, score, entered }) {
    const { difficulty } = known(chainOf(play).links[link]?.check);
    changeLink(play, link, { check: { difficulty, face, score, ...(entered && { entered }) } });
    enter(play, BETWEEN);
  },
  linkSettled(play, { link, fate, effects, turned, caster }) {
    const spent = caster && effects.filter(({ field }) => field === 'energy');
    changeLink(play, link, { fate, ...(turned && { turned }), ...(spent && { spent }) });
    applyEffects(play, effects, chainOf(play).id);
  },
  pressurePaid: (play, { character, energy }) =>
    applyEffects(play, [{ character, field: 'energy', by: -energy }], chainOf(play).id),
  chainResolved: (play) =>
    changeChain(play, { resolved: true, pressure: pressureIn(fightOf(play)) }),
  linkAmended(play, { link, amended: ruled }) {
    changeChain(play, { links: chainOf(play).links.with(link, ruled) });
  },
  chainRewound(play, event) {
    rewindChain(play, event);
    enter(play, BETWEEN);
  },
  chainReread(play, { chain }) {
    amendResult(play, chain.id, chain);
    copyFromLedger(play, chain);
  },
  resultReread: (play, { result }) => copyFromLedger(play, result),

  partyOut(play, { party, out, how, by, words }) {
    fightOf(play).parties = amended(fightOf(play).parties, party, {
      out,
      ...(how && { how }),
      ...(words && { by, words }),
    });
  },
  partyBack(play, { party, name }) {
    fightOf(play).parties = replaced(fightOf(play).parties, { id: party, name });
    fightOf(play).outcome = null;
  },
  contestEnded(play, { outcome }) {
    const contest = fightOf(play);
    contest.outcome = outcome;
    const earlier = play.fought;
    play.fought = {};
    for (const id in play.characters) {
      const step = id in contest.fighters ? play.steps : earlier[id];
      if (step !== undefined) play.fought[id] = step;
    }
    if (!contest.chain?.resolved) contest.chain = null;
    enter(play, BETWEEN);
  },
  contestCleared(play) {
    play.fight = null;
  },
};
