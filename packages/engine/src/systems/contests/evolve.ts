import { changed } from '../../kernel/changed.ts';
import { known } from '../../kernel/refusal.ts';
import type { ByType, CharacterId } from '../../kernel/types.ts';
import {
  apply,
  chainOf,
  changeCharacter,
  changeLink,
  contestOf,
  passTopLink,
  record,
  setEntrant,
  setOpenContest,
  withKey,
  withoutKey,
} from './draft.ts';
import type { Event } from './events.ts';
import type { Contest, Moment, Play, Step } from './state.ts';

const RESULTS_KEPT = 8;
const BETWEEN: Step = { kind: 'between' };

function enter(play: Play, step: Step): void {
  contestOf(play).step = step;
  play.steps += 1;
}

function spend(play: Play, characters: CharacterId[]): void {
  const contest = contestOf(play);
  contest.ready = contest.ready.filter((id) => !characters.includes(id));
}

function momentOf({ round, order, ready, parties, lastWinner }: Contest): Moment {
  return {
    round,
    order,
    ready,
    lastWinner,
    routed: parties.filter(({ out }) => out === 'routed').map(({ id }) => id),
  };
}

function reopenWindow(play: Play, without: CharacterId): void {
  passTopLink(play, [without]);
  enter(play, { kind: 'window', answered: [] });
}

export const evolve: ByType<Event, [play: Play], void> = {
  totalsRolled(play, { seat, totals }) {
    play.totals = withKey(play.totals, seat, totals);
  },
  charactersMade(play, { characters, seat }) {
    for (const made of characters) play.characters = withKey(play.characters, made.id, made);
    play.totals = withoutKey(play.totals, seat);
  },
  sheetEdited(play, { character, entrant }) {
    play.characters = withKey(play.characters, character.id, character);
    if (entrant) setEntrant(play, character.id, entrant);
  },
  characterRemoved(play, { character }) {
    play.characters = withoutKey(play.characters, character);
    if (play.contest) play.contest.entrants = withoutKey(play.contest.entrants, character);
  },
  rested(play, { health }) {
    for (const [id, value] of Object.entries(health)) changeCharacter(play, id, { health: value });
  },
  saidYes() {},
  resultShown(play, { result }) {
    play.results = [...play.results, result].slice(-RESULTS_KEPT);
  },
  resultReread(play, { result }) {
    play.results = play.results.map((old) => (old.id === result.id ? result : old));
  },
  resultVoided(play, { result }) {
    play.results = play.results.map((old) => (old.id === result ? { ...old, void: true } : old));
  },
  contestBegan(play, { terms, parties, entrants }) {
    play.results = [];
    play.contest = changed<Contest>({
      kind: terms.kind,
      title: terms.title,
      stakes: terms.stakes,
      pressure: terms.pressure,
      parties,
      entrants,
      round: 0,
      order: [],
      keptOrder: [],
      ready: [],
      step: BETWEEN,
      chain: null,
      lastWinner: null,
      outcome: null,
    });
  },
  termsChanged(play, { terms }) {
    Object.assign(contestOf(play), terms);
  },
  entered: (play, { character, entrant }) => setEntrant(play, character, entrant),
  roundBegan(play, { round, chainExpired }) {
    Object.assign(
      contestOf(play),
      { round, order: [], ready: [] },
      chainExpired && { chain: null },
    );
  },
  initiativeRolled(play, { order }) {
    Object.assign(contestOf(play), {
      order,
      keptOrder: [],
      ready: order.map(({ character }) => character),
    });
    enter(play, BETWEEN);
  },
  orderChanged(play, { order, ready }) {
    Object.assign(contestOf(play), { order, ready });
  },
  actionsLost: (play, { characters }) => spend(play, characters),
  turnBegan: (play, { character }) => enter(play, { kind: 'turn', character }),
  turnPassed(play, { character }) {
    spend(play, [character]);
    enter(play, BETWEEN);
  },
  actionAnnounced(play, { link, begins }) {
    if (begins)
      contestOf(play).chain = {
        id: begins,
        began: momentOf(contestOf(play)),
        links: [],
        contests: [],
        remembered: [],
        changes: [],
        resolved: false,
      };
    chainOf(play).links = [...chainOf(play).links, link];
    spend(play, [link.actor.id]);
    enter(play, { kind: 'window', answered: [] });
  },
  windowAnswered(play, { characters }) {
    const contest = contestOf(play);
    if (contest.step.kind === 'window')
      contest.step = { kind: 'window', answered: [...contest.step.answered, ...characters] };
  },
  windowReopened: (play) => enter(play, { kind: 'window', answered: [] }),
  claimWon(play, { character, passed }) {
    passTopLink(play, passed);
    enter(play, { kind: 'claim', character });
  },
  claimDropped: (play, { character }) => reopenWindow(play, character),
  linkRefused(play, { character }) {
    const contest = contestOf(play);
    const chain = chainOf(play);
    chain.links = chain.links.slice(0, -1);
    chain.remembered = [...chain.contests, ...chain.remembered].filter(
      ({ link }) => link < chain.links.length,
    );
    chain.contests = [];
    contest.ready = contest.order
      .map((place) => place.character)
      .filter((id) => id === character || contest.ready.includes(id));
    reopenWindow(play, character);
  },
  stepEnded: (play) => enter(play, BETWEEN),
  diceAwaited: (play) => enter(play, { kind: 'rolling' }),
  contestRolled(play, { contest }) {
    chainOf(play).contests = [...chainOf(play).contests, contest];
    enter(play, BETWEEN);
  },
  contestAbandoned(play) {
    chainOf(play).contests = chainOf(play).contests.slice(0, -1);
    enter(play, BETWEEN);
  },
  rerollOffered: (play, { role }) => enter(play, { kind: 'support', role }),
  supportUsed(play, { role, side }) {
    setOpenContest(play, { ...known(chainOf(play).contests.at(-1)), [role]: side });
    enter(play, BETWEEN);
  },
  bidsAsked: (play, { energy }) => enter(play, { kind: 'bids', energy, sealed: [] }),
  bidSealed(play, { role }) {
    const contest = contestOf(play);
    const { step } = contest;
    if (step.kind === 'bids')
      contest.step = { kind: 'bids', energy: step.energy, sealed: [...step.sealed, role] };
  },
  bidsRevealed(play, { contest, party, changes }) {
    setOpenContest(play, contest);
    contestOf(play).lastWinner = party;
    record(play, changes);
    enter(play, BETWEEN);
  },
  linkChecked(play, { link, face }) {
    changeLink(play, link, { check: { ...known(chainOf(play).links[link]?.check), face } });
    enter(play, BETWEEN);
  },
  linkSettled(play, { link, fate, changes }) {
    changeLink(play, link, { fate });
    record(play, changes);
  },
  pressurePaid: (play, { change }) => record(play, [change]),
  chainResolved(play) {
    chainOf(play).resolved = true;
  },
  linkAmended(play, { link, amended }) {
    chainOf(play).links = chainOf(play).links.with(link, amended);
  },
  chainRewound(play, { changes, moment: { routed, ...moment }, keptOrder, keptThrows, then }) {
    const contest = contestOf(play);
    const chain = chainOf(play);
    for (const change of changes) {
      apply(play, change);
      // Someone who never left need not wait to come back.
      const { character: id, withdrawn } = change;
      if (withdrawn === false)
        setEntrant(play, id, { ...known(contest.entrants[id]), from: moment.round });
    }
    contest.parties = contest.parties.map((party) =>
      party.out === 'routed' && !routed.includes(party.id)
        ? { id: party.id, name: party.name }
        : party,
    );
    const reread = {
      ...chain,
      links: chain.links.map(({ fate, ...link }) => link),
      contests: [],
      remembered: [...chain.contests, ...chain.remembered],
      ...(keptThrows && { keptThrows }),
      changes: [],
      resolved: false,
    };
    Object.assign(contest, moment, {
      keptOrder,
      outcome: null,
      chain: then === 'void' ? null : reread,
    });
    enter(play, BETWEEN);
  },
  partyOut(play, { party, out }) {
    const contest = contestOf(play);
    contest.parties = contest.parties.map((old) =>
      old.id === party ? changed(old, { out }) : old,
    );
  },
  contestEnded(play, { outcome }) {
    const contest = contestOf(play);
    contest.outcome = outcome;
    if (!contest.chain?.resolved) contest.chain = null;
    enter(play, BETWEEN);
  },
  contestCleared(play) {
    play.contest = null;
  },
};
