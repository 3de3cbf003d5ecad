// When a character on autopilot has had enough (C30). It is read off the table each time, so
// reinforcements, healing or an undo bring their nerve back with no bookkeeping.
import type { PublicView } from '#assembly';
import { characterIn } from '#cast';
import { fightersIn } from '#fight';
import { known, type CharacterId } from '#kernel';
import { maxHealth, type Character } from '../character/character.ts';
import { CONTESTS } from '../fight/presets.ts';
import { hasEnergy, isStanding, partyOf } from '../fight/queries.ts';
import type { Temperament } from '../setup.ts';
import type { Contest, Contests, PartyId } from '../state.ts';
import { temperamentOf } from './pilots.ts';
import { blowOf } from './weighing.ts';

type View = PublicView<Contests>;

// Set by playing fights, so that a side seldom gives up one that it would have won.
/** A point of energy, in points of health. */
const ENERGY = 0.5;
/** The share of its health and energy that a party must have lost. */
const SHAKEN = 0.35;
/** The odds at which it then gives up. After so many rounds they rise with each, until they are even. */
const HOPELESS = 0.5;
const PATIENCE = 5;
const WEARINESS = 0.1;
/** What a caster is taken to deal, at the least. */
const SPELL = 3;

/** What someone can take before they are done, in points of health. */
export const reservesOf = (health: number, energy: number) => health + ENERGY * energy;

/** What someone deals with each action. */
export const dealtBy = ({ setup }: View, one: Character) =>
  Math.max(blowOf(setup, one), one.spells?.length ? SPELL : 0);

/** The odds at which a party gives up, or 0. Nobody thinks of it before they are hurt, or weary. */
export function breakingOdds(round: number, left: number, whole: number): number {
  const weariness = Math.max(0, round - PATIENCE) * WEARINESS;
  return weariness || left <= (1 - SHAKEN) * whole ? Math.min(1, HOPELESS + weariness) : 0;
}

/** A party's might over that of its strongest rival. Might is what it can take times what it can deal. */
function oddsOf(view: View, contest: Contest, party: PartyId): number {
  const { armed } = CONTESTS[contest.kind];
  let [own, rival] = [0, 0];
  for (const { id: side, out } of contest.parties) {
    if (out) continue;
    let [takes, deals] = [0, 0];
    for (const id in contest.fighters) {
      const { party: theirs, energy, withdrawn } = known(contest.fighters[id]);
      const one = characterIn(view.play, id);
      if (theirs !== side || withdrawn || !one.health) continue;
      takes += armed ? reservesOf(one.health, energy) : energy;
      deals += armed ? dealtBy(view, one) : 1;
    }
    if (side === party) own = takes * deals;
    else rival = Math.max(rival, takes * deals);
  }
  return own / rival;
}

/** Whether a party sees no way to win. The longer a contest drags on, the less that takes. */
function isBroken(view: View, contest: Contest, party: PartyId): boolean {
  const { armed } = CONTESTS[contest.kind];
  // Pressure ends these by itself, and nobody is hurt by seeing them through.
  if (!armed && contest.pressure) return false;
  let [left, whole] = [0, 0];
  for (const id in contest.fighters) {
    const { party: theirs, energy, from } = known(contest.fighters[id]);
    if (theirs !== party) continue;
    const one = characterIn(view.play, id);
    whole += reservesOf(maxHealth(one), one.baseEnergy);
    // Help that is on its way counts.
    if (isStanding(view.play, id) || from > contest.round) left += reservesOf(one.health, energy);
  }
  const breaksAt = breakingOdds(contest.round, left, whole);
  return breaksAt > 0 && oddsOf(view, contest, party) <= breaksAt;
}

/** Fanatics have no morale. Nor does anyone beside a player, since when to give up is for players to say. */
export function hasMorale({ campaign }: View, contest: Contest, one: Character): boolean {
  if (one.fanatic) return false;
  const party = partyOf(contest, one.id);
  for (const id in campaign.players) if (partyOf(contest, id) === party) return false;
  return true;
}

/** Whether a character has given up on winning, and only wants to get out alive. */
export function hasLostHeart(view: View, one: Character): boolean {
  const contest = known(view.play.fight);
  return hasMorale(view, contest, one) && isBroken(view, contest, known(partyOf(contest, one.id)));
}

/** The share of their health at which a follower runs from a fight that their side is not winning. */
export const RUNS_AT: Record<Temperament, number> = {
  cautious: 1 / 2,
  cunning: 1 / 4,
  reckless: 0,
};

const standingIn = ({ play }: View, contest: Contest, party: PartyId) =>
  fightersIn(play).filter(({ id }) => partyOf(contest, id) === party && isStanding(play, id));

const leaderOf = (party: Character[]) =>
  party.reduce((sturdiest, one) => (maxHealth(one) > maxHealth(sturdiest) ? one : sturdiest));

/**
 * How a character would use their turn to get out, if they would.
 * `speaksFor` says whether the autopilot may give up on someone else's behalf.
 */
export function wayOut(
  view: View,
  one: Character,
  temperament: Temperament,
  speaksFor: (id: CharacterId) => boolean,
): 'flee' | 'yield' | undefined {
  const contest = known(view.play.fight);
  if (!hasMorale(view, contest, one)) return;
  const party = known(partyOf(contest, one.id));
  const { armed } = CONTESTS[contest.kind];
  // A player character leaves nobody behind.
  const mayFlee = one.role !== 'player';

  if (!isBroken(view, contest, party)) {
    const isHurt = armed && mayFlee && one.health <= RUNS_AT[temperament] * maxHealth(one);
    const canBeSpared = () =>
      hasEnergy(view.play, party, one.id) && one !== leaderOf(standingIn(view, contest, party));
    return isHurt && canBeSpared() && oddsOf(view, contest, party) < 1 ? 'flee' : undefined;
  }

  const standing = standingIn(view, contest, party);
  const mayYield = standing.every(({ id, fanatic }) => !fanatic && speaksFor(id));
  if (!mayFlee) return mayYield ? 'yield' : undefined;
  if (!armed) return mayYield ? 'yield' : 'flee';
  // A cunning leader would have the followers spared, and the cunning among them know it.
  const leader = leaderOf(standing);
  const isCunning = temperament === 'cunning' && temperamentOf(view.setup, leader.id) === 'cunning';
  if (mayYield && isCunning && standing.length > 1) return 'yield';
  // The reckless first spend what they have, unless they are badly hurt.
  const hasFightLeft =
    known(contest.fighters[one.id]).energy > 0 && 2 * one.health > maxHealth(one);
  return temperament === 'reckless' && hasFightLeft ? undefined : 'flee';
}
