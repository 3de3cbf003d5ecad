// How everyone would stand after a simple contest, before its bids are paid.
import type { PublicView } from '#assembly';
import { known, mapped, type CharacterId } from '#kernel';
import { maxHealth, type Character } from '../../character/character.ts';
import type { ContestRole } from '../../checks/dice.ts';
import type { Link } from '../../events.ts';
import { CONTESTS } from '../../fight/presets.ts';
import { isPresent, pressureIn } from '../../fight/queries.ts';
import type { Contest, Contests } from '../../state.ts';
import { dealtBy, hasMorale } from '../morale.ts';
import { usualMoveOf } from '../tactics.ts';

/** An action that deals no damage still counts for something in the story, as so much health. */
const ANY_ACTION = 2;
/** And so does a lost argument, where no pressure makes it cost anything. */
const ANY_PRESSURE = 3;

export const feltPressure = (contest: Contest) =>
  pressureIn(contest) || (CONTESTS[contest.kind].armed ? 0 : ANY_PRESSURE);

export interface Fighter {
  id: CharacterId;
  /** The bidder whom they are with, if either. */
  side: ContestRole | null;
  /** 0 for whoever is down or away. */
  health: number;
  fullHealth: number;
  energy: number;
  fullEnergy: number;
  /** The energy that pressure and spells would take, after any bid. */
  due: number;
  /** And what hostile actions would, though never the last point. */
  drained: number;
  isAway: boolean;
  isWarded: boolean;
  agility: number;
  blow: number;
  die: number;
  strength: number;
  casts: boolean;
  hasMorale: boolean;
  isPlayer: boolean;
  /** 1 for whoever acts next, 2 for the one after, and 0 with no action left. */
  turn: number;
  /** 1 for the top link that is left in the chain, 2 for the one under it, and 0 with none. */
  place: number;
  /** The damage that those links aim at them. */
  threat: number;
}

export function fighterOf(
  view: PublicView<Contests>,
  contest: Contest,
  one: Character,
  side: Fighter['side'],
): Fighter {
  const { energy, warded } = known(contest.fighters[one.id]);
  const isAway = !isPresent(contest, one.id);
  const { die, strength } = usualMoveOf(view, contest, one);
  const at = contest.ready.indexOf(one.id);
  return {
    id: one.id,
    side,
    health: isAway ? 0 : one.health,
    fullHealth: maxHealth(one),
    energy,
    fullEnergy: one.baseEnergy,
    due: 0,
    drained: 0,
    isAway,
    isWarded: Boolean(warded),
    agility: one.attributes.agility,
    blow: dealtBy(view, one),
    die,
    strength,
    casts: Boolean(one.spells?.length),
    hasMorale: hasMorale(view, contest, one),
    isPlayer: one.role === 'player',
    turn: at < 0 ? 0 : contest.ready.length - at,
    place: 0,
    threat: 0,
  };
}

function ifPresent(fighters: Fighter[], who: { id: CharacterId } | null) {
  for (const one of fighters) if (one.id === who?.id && !one.isAway) return one;
}

function ifStanding(fighters: Fighter[], who: { id: CharacterId } | null) {
  const one = ifPresent(fighters, who);
  return one?.health ? one : undefined;
}

function mend(one: Fighter, by: number): void {
  one.health = Math.max(0, Math.min(one.health + by, Math.max(one.health, one.fullHealth)));
}

/** C24: a ward is used up in turning one hostile action. */
function turns(target: Fighter | undefined, { hostile }: Link): boolean {
  if (!hostile || !target?.isWarded) return false;
  target.isWarded = false;
  return true;
}

function land(fighters: Fighter[], link: Link, isFirst: boolean): void {
  const actor = ifStanding(fighters, link.actor);
  if (!actor) return;
  const { damage = 0, healing = 0, drain = 0, regain = 0, cost = 0, hostile, effect } = link;
  const target = ifPresent(fighters, link.target);
  actor.due += cost;
  if (turns(target, link)) return;
  mend(actor, regain);
  if (damage || healing || drain) {
    const subject = link.target ? target : actor;
    if (!subject) return;
    mend(subject, healing - damage);
    subject.drained += drain;
  } else if (target?.health && hostile) target.health = Math.max(1, target.health - ANY_ACTION);
  // A parry does nothing but stop the link under it.
  else if (isFirst || effect || link.condition) actor.health += ANY_ACTION;
}

/** `top` is the contester's link. The chain goes on as C13 says, as far as that takes no dice. */
export function aftermathOf(contest: Contest, before: Fighter[], top: number, winner: ContestRole) {
  const { links } = known(contest.chain);
  const fighters = mapped(before, (one) => ({ ...one }));
  const actorAt = (at: number) =>
    at < 0 ? undefined : ifStanding(fighters, known(links[at]).actor);
  known(actorAt(winner === 'actor' ? top : top - 1)).due += feltPressure(contest);
  if (winner === 'contester') land(fighters, known(links[top]), false);

  let left = winner === 'actor' ? top : top - 1;
  for (; left && !(actorAt(left - 1) && actorAt(left - 2)); left--)
    land(fighters, known(links[left - 1]), left === 1);
  for (let at = left - 1; at >= 0; at--) {
    const link = known(links[at]);
    const [by, against] = [actorAt(at), ifStanding(fighters, link.target)];
    if (by) by.place ||= left - at;
    if (by && against && !turns(against, link)) against.threat += link.damage ?? 0;
  }
  return { fighters, linksLeft: left };
}
