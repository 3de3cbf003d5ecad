import { known } from '../../kernel/refusal.ts';
import type { ByType, CharacterId } from '../../kernel/types.ts';
import { topLink } from './asking.ts';
import type { Event, SecretEvent } from './events.ts';
import { openContest } from './standing.ts';
import type { Chain, Change, Contest, Moment, Play, Secret, Step } from './state.ts';

const RESULTS_KEPT = 8;
const BETWEEN: Step = { kind: 'between' };

const contestOf = (play: Play): Contest => known(play.contest);
const chainOf = (play: Play): Chain => known(play.contest?.chain);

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
  topLink(contestOf(play)).passed.push(without);
  enter(play, { kind: 'window', answered: [] });
}

function apply(
  play: Play,
  { character: id, health = 0, energy = 0, condition, ...flags }: Change,
): void {
  const character = known(play.characters[id]);
  const entrant = known(contestOf(play).entrants[id]);
  character.health += health;
  entrant.energy += energy;
  entrant.supported = flags.supported ?? entrant.supported;
  entrant.taunted = flags.taunted ?? entrant.taunted;
  entrant.withdrawn = flags.withdrawn ?? entrant.withdrawn;
  if (!condition) return;
  character.conditions = character.conditions.filter((name) => name !== condition.name);
  if (condition.held) character.conditions.push(condition.name);
}

function record(play: Play, changes: Change[]): void {
  for (const change of changes) apply(play, change);
  chainOf(play).changes.push(...changes);
}

export const evolve: ByType<Event, [play: Play], void> = {
  totalsRolled(play, { seat, totals }) {
    play.totals[seat] = totals;
  },
  charactersMade(play, { characters, seat }) {
    for (const character of characters) play.characters[character.id] = character;
    delete play.totals[seat];
  },
  sheetEdited(play, { character, entrant }) {
    play.characters[character.id] = character;
    if (entrant) contestOf(play).entrants[character.id] = entrant;
  },
  characterRemoved(play, { character }) {
    delete play.characters[character];
    delete play.contest?.entrants[character];
  },
  rested(play, { health }) {
    for (const [id, value] of Object.entries(health)) known(play.characters[id]).health = value;
  },
  saidYes() {},
  resultShown(play, { result }) {
    play.results = [...play.results, result].slice(-RESULTS_KEPT);
  },
  resultReread(play, { result }) {
    play.results = play.results.map((old) => (old.id === result.id ? result : old));
  },
  resultVoided(play, { result }) {
    known(play.results.find(({ id }) => id === result)).void = true;
  },
  contestBegan(play, { terms, parties, entrants }) {
    play.results = [];
    play.contest = {
      ...terms,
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
    };
  },
  termsChanged(play, { terms }) {
    Object.assign(contestOf(play), terms);
  },
  entered(play, { character, entrant }) {
    contestOf(play).entrants[character] = entrant;
  },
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
    chainOf(play).links.push(link);
    spend(play, [link.actor.id]);
    enter(play, { kind: 'window', answered: [] });
  },
  windowAnswered(play, { characters }) {
    const { step } = contestOf(play);
    if (step.kind === 'window') step.answered.push(...characters);
  },
  windowReopened: (play) => enter(play, { kind: 'window', answered: [] }),
  claimWon(play, { character, passed }) {
    topLink(contestOf(play)).passed.push(...passed);
    enter(play, { kind: 'claim', character });
  },
  claimDropped: (play, { character }) => reopenWindow(play, character),
  linkRefused(play, { character }) {
    const contest = contestOf(play);
    const chain = chainOf(play);
    chain.links.pop();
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
    chainOf(play).contests.push(contest);
    enter(play, BETWEEN);
  },
  contestAbandoned(play) {
    chainOf(play).contests.pop();
    enter(play, BETWEEN);
  },
  rerollOffered: (play, { role }) => enter(play, { kind: 'support', role }),
  supportUsed(play, { role, side }) {
    known(openContest(contestOf(play)))[role] = side;
    enter(play, BETWEEN);
  },
  bidsAsked: (play, { energy }) => enter(play, { kind: 'bids', energy, sealed: [] }),
  bidSealed(play, { role }) {
    const { step } = contestOf(play);
    if (step.kind === 'bids') step.sealed.push(role);
  },
  bidsRevealed(play, { contest, party, changes }) {
    chainOf(play).contests.splice(-1, 1, contest);
    contestOf(play).lastWinner = party;
    record(play, changes);
    enter(play, BETWEEN);
  },
  linkChecked(play, { link, face }) {
    known(chainOf(play).links[link]?.check).face = face;
    enter(play, BETWEEN);
  },
  linkSettled(play, { link, fate, changes }) {
    known(chainOf(play).links[link]).fate = fate;
    record(play, changes);
  },
  pressurePaid: (play, { change }) => record(play, [change]),
  chainResolved(play) {
    chainOf(play).resolved = true;
  },
  linkAmended(play, { link, amended }) {
    chainOf(play).links[link] = amended;
  },
  chainRewound(play, { changes, moment: { routed, ...moment }, keptOrder, then }) {
    const contest = contestOf(play);
    const chain = chainOf(play);
    for (const change of changes) {
      apply(play, change);
      // Someone who never left need not wait to come back.
      if (change.withdrawn === false) known(contest.entrants[change.character]).from = moment.round;
    }
    for (const party of contest.parties)
      if (party.out === 'routed' && !routed.includes(party.id)) delete party.out;
    for (const link of chain.links) delete link.fate;
    const reread = {
      ...chain,
      contests: [],
      remembered: [...chain.contests, ...chain.remembered],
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
    known(contestOf(play).parties.find(({ id }) => id === party)).out = out;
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

export const emptySecret = (): Secret => ({ step: 0, answers: {}, seals: {} });

/** A secret is about one step, and the next step's first secret replaces it. */
function turnTo(secret: Secret, step: number): Secret {
  return secret.step === step ? secret : Object.assign(secret, emptySecret(), { step });
}

export const evolveSecret: ByType<SecretEvent, [secret: Secret], void> = {
  answersShared(secret, { step, answers }) {
    Object.assign(turnTo(secret, step).answers, answers);
  },
  amountSealed(secret, { step, role, amount }) {
    turnTo(secret, step).seals[role] = amount;
  },
};
