// What a cunning bidder looks at (C17). Everyone at the table can see all of it.
import type { PublicView } from '#assembly';
import { characterIn } from '#cast';
import { known } from '#kernel';
import { CONTEST_ROLES, type ContestRole } from '../../checks/dice.ts';
import { bidBeats } from '../../checks/outcomes.ts';
import type { Link } from '../../events.ts';
import { partiesLeft } from '../../fight/defeat.ts';
import { keepsWatch, obstaclesLeft, openContest } from '../../fight/queries.ts';
import type { Contest, Contests, PartyId, ShownBid } from '../../state.ts';
import { spareEnergy } from '../weighing.ts';
import { fighterOf, type Fighter } from './aftermath.ts';
import { Appraisal } from './appraisal.ts';
import type { Network } from './network.ts';
import { outlookOf } from './outlook.ts';
import learned from './weights.json' with { type: 'json' };

/** `npm run learn --prefix bench` rebuilds it. */
export const LEARNED: Network = learned.map((layer) => Float64Array.from(layer));

/** C28: the watch holds while an obstacle does, so each counts as so much of its energy. */
const OBSTACLE = 4;

export interface Bidder {
  party: PartyId;
  energy: number;
  /** What they can bid without routing their own party. */
  spare: number;
}

export interface Reading extends Record<ContestRole, Bidder> {
  /** The highest bid of the contester's that the actor's 0 beats. */
  lead: number;
  /** By who wins. */
  after: Record<ContestRole, Appraisal>;
  /** Whether a blow that seems to end the whole contest is sure to. */
  isPlain: boolean;
  shown: ShownBid[];
}

/** Spells, healing, checks and wards are foreseen only roughly. */
const isPlainLink = ({ fighters }: Contest, { fate, spell, healing, check, target }: Link) =>
  Boolean(fate) || !(spell || healing || check || (target && fighters[target.id]?.warded));

function read(view: PublicView<Contests>, network: Network): Reading {
  const { play } = view;
  const contest = known(play.fight);
  const open = known(openContest(contest));
  const bidderOf = (role: ContestRole): Bidder => {
    const { id } = open[role].who;
    const { party, energy } = known(contest.fighters[id]);
    return { party, energy, spare: spareEnergy(play, id) };
  };
  const bidders = { actor: bidderOf('actor'), contester: bidderOf('contester') };
  const { actor, contester } = bidders;

  const fighters: Fighter[] = [];
  for (const id in contest.fighters) {
    const { party } = known(contest.fighters[id]);
    // Someone who contests a teammate stands alone.
    const isActors = party === actor.party && id !== open.contester.who.id;
    const side = isActors ? 'actor' : party === contester.party ? 'contester' : null;
    fighters.push(fighterOf(view, contest, characterIn(play, id), side));
  }

  const obstacles = obstaclesLeft(play).length;
  const after = (winner: ContestRole) => {
    const outlook = outlookOf(contest, fighters, open.link, winner);
    for (const role of CONTEST_ROLES)
      if (keepsWatch(contest, bidders[role].party)) outlook[role].backing += OBSTACLE * obstacles;
    return new Appraisal(outlook, network);
  };
  const isTwoSided = actor.party !== contester.party && partiesLeft(contest).length === 2;
  return {
    actor,
    contester,
    lead: bidBeats(open, 'actor', 0),
    after: { actor: after('actor'), contester: after('contester') },
    isPlain: isTwoSided && known(contest.chain).links.every((link) => isPlainLink(contest, link)),
    shown: contest.shown,
  };
}

/** A reading takes most of a forecast's time, and the second bidder can use the first's. */
const latest = new WeakMap<Network, { sources: unknown[]; reading: Reading }>();

/** The open contest, which both bidders see alike. It reads no seal, and not even who has sealed. */
export function readingOf(view: PublicView<Contests>, network = LEARNED): Reading {
  const { campaign, setup, play } = view;
  const { chain, fighters, parties, obstacles, ready, shown, kind, round, pressure } = known(
    play.fight,
  );
  // Each of these is replaced when it changes.
  const sources = [
    chain,
    fighters,
    parties,
    obstacles,
    ready,
    shown,
    kind,
    round,
    pressure,
    play.characters,
    setup,
    campaign.players,
  ];
  const last = latest.get(network);
  if (last?.sources.every((source, at) => source === sources[at])) return last.reading;
  const reading = read(view, network);
  latest.set(network, { sources, reading });
  return reading;
}
