// What a character on autopilot does with their action (C17).
import type { PublicView } from '#assembly';
import { characterIn } from '#cast';
import type { Random } from '#dice';
import { known, mapped, type CharacterId } from '#kernel';
import type { AnyMove } from '../chain/actions.ts';
import { topLink } from '../chain/asking.ts';
import type { Character } from '../character/character.ts';
import { attributeFor, weaponsOf } from '../character/weapons.ts';
import { CONTEST_DIE } from '../checks/dice.ts';
import type { Link } from '../events.ts';
import { ACTIONS, CONTESTS, THE_WATCH } from '../fight/presets.ts';
import {
  hasEnergy,
  isStanding,
  keepsWatch,
  obstaclesLeft,
  partyOf,
  presetsFor,
} from '../fight/queries.ts';
import type { Temperament } from '../setup.ts';
import type { Contest, Contests } from '../state.ts';
import { hasLostHeart } from './morale.ts';
import { castings } from './spellwork.ts';
import { fells } from './weighing.ts';

type View = PublicView<Contests>;

interface Option {
  move: AnyMove;
  /** For a move that brings its own. */
  target?: CharacterId;
  die: number;
  /** The mean of its die, plus its attribute. */
  strength: number;
  damage: number;
}

const strengthOf = (die: number, score: number) => (die + 1) / 2 + score;

/** How likely a contest is to go someone's way: the cunning take on a rival whose clout is no greater. */
export const cloutOf = (strength: number, energy: number) => strength + energy / 4;

function best<Item>(items: Item[], merit: (item: Item) => number): Item | undefined {
  let [chosen, most] = [items[0], -Infinity];
  for (const item of items) {
    const score = merit(item);
    if (score > most) [chosen, most] = [item, score];
  }
  return chosen;
}

function attacks({ setup }: View, actor: Character): Option[] {
  return mapped(weaponsOf(setup.weapons, actor), (weapon) => ({
    move: { kind: 'attack', weapon: weapon.id },
    die: weapon.die,
    strength: strengthOf(weapon.die, actor.attributes[attributeFor(weapon, actor)]),
    damage: weapon.damage,
  }));
}

function presets(contest: Contest, actor: Character, when: 'turn' | 'claim'): Option[] {
  const plain = presetsFor(contest, actor.id, when).filter((preset) => !ACTIONS[preset].effect);
  return mapped(plain, (preset) => ({
    move: { kind: 'preset', preset },
    die: CONTEST_DIE,
    strength: strengthOf(CONTEST_DIE, actor.attributes[ACTIONS[preset].attribute]),
    damage: 0,
  }));
}

const spells = (view: View, actor: Character, contested?: Link): Option[] =>
  mapped(castings(view, actor, contested), ({ move, target, die, score, worth }) => ({
    move,
    target,
    die,
    strength: strengthOf(die, score),
    damage: worth,
  }));

/** C28: an intruder turns to the obstacles once the watch has nothing left to contest them with. */
function attemptOf({ play }: View, contest: Contest, actor: Character) {
  if (keepsWatch(contest, partyOf(contest, actor.id)) || !keepsWatch(contest, THE_WATCH)) return;
  if (hasEnergy(play, THE_WATCH)) return;
  const ways = obstaclesLeft(play).flatMap(({ id, obstacle }) =>
    known(obstacle).ways.map((attribute) => ({
      move: { kind: 'attempt', attribute } as const,
      target: id,
    })),
  );
  return best(ways, ({ move }) => actor.attributes[move.attribute]);
}

const hardest = (options: Option[]) =>
  known(best(options, ({ strength, damage }) => strength + damage));

/** What a character mostly contests with, spells aside. */
export function usualMoveOf(view: View, contest: Contest, actor: Character): Option {
  return hardest(
    CONTESTS[contest.kind].armed ? attacks(view, actor) : presets(contest, actor, 'claim'),
  );
}

/** The action with which a character would contest the newest link. */
export function riposteOf(view: View, actor: Character, temperament: Temperament): Option {
  const contest = known(view.play.fight);
  if (!CONTESTS[contest.kind].armed || temperament === 'cautious')
    return hardest(presets(contest, actor, 'claim'));
  return hardest([...attacks(view, actor), ...spells(view, actor, topLink(contest))]);
}

export function wouldInterrupt(view: View, actor: Character, temperament: Temperament): boolean {
  const { play } = view;
  const contest = known(play.fight);
  const link = topLink(contest);
  if (!link.hostile || partyOf(contest, link.actor.id) === partyOf(contest, actor.id)) return false;
  if (link.effect === 'overcome') return keepsWatch(contest, partyOf(contest, actor.id));
  if (temperament === 'reckless') return true;
  // Whoever means to get out needs their turn for it, if they live to see it.
  const isLastChance = link.target?.id === actor.id && fells(play, link);
  const isWorthIt = isWorthContesting(view, actor, temperament);
  // Morale costs the most to read, so it is read only where it decides.
  return isWorthIt !== isLastChance && hasLostHeart(view, actor) ? isLastChance : isWorthIt;
}

function isWorthContesting(view: View, actor: Character, temperament: Temperament): boolean {
  const { play } = view;
  const contest = known(play.fight);
  const link = topLink(contest);
  if (link.target && partyOf(contest, link.target.id) !== partyOf(contest, actor.id)) return false;
  if (!CONTESTS[contest.kind].armed) return !link.target || link.target.id === actor.id;
  // A parry wins no fight, so the cautious keep it for a blow that would leave them near falling.
  if (temperament === 'cautious')
    return link.target?.id === actor.id && 2 * (link.damage ?? 0) >= actor.health;

  const rival = characterIn(play, link.actor.id);
  const energy = (id: CharacterId) => known(contest.fighters[id]).energy;
  const edge =
    cloutOf(riposteOf(view, actor, temperament).strength, energy(actor.id)) -
    cloutOf(strengthOf(link.die, rival.attributes[link.attribute]), energy(rival.id));
  return edge >= (fells(play, link) ? -2 : 0);
}

function rivalsOf({ play }: View, contest: Contest, actor: Character): Character[] {
  const party = partyOf(contest, actor.id);
  const rivals = [];
  for (const { character } of contest.order)
    if (partyOf(contest, character) !== party && isStanding(play, character))
      rivals.push(characterIn(play, character));
  return rivals;
}

/** The reckless go for the sturdiest, the cautious for whoever cannot hit back, and the cunning for the nearest to falling. */
function targetOf(contest: Contest, rivals: Character[], temperament: Temperament, random: Random) {
  const isArmed = CONTESTS[contest.kind].armed;
  return best(rivals, ({ id, health }) => {
    const reserves = isArmed ? health : known(contest.fighters[id]).energy || Infinity;
    const whim = random.between(0, 3) / 2;
    if (temperament === 'reckless') return (isArmed ? health : 0) + whim;
    if (temperament === 'cautious') return whim - (contest.ready.includes(id) ? 10 : 0);
    return whim - reserves;
  });
}

/** An action on the character's own turn, or null with nobody to use it on. */
export function turnOf(view: View, actor: Character, temperament: Temperament, random: Random) {
  const contest = known(view.play.fight);
  const attempt = attemptOf(view, contest, actor);
  if (attempt) return attempt;
  const target = targetOf(contest, rivalsOf(view, contest, actor), temperament, random);
  if (!target) return null;
  const merit = ({ strength, damage, target: own }: Option) =>
    (own ? damage : Math.min(damage, target.health)) + strength / 2;
  const usual = CONTESTS[contest.kind].armed
    ? attacks(view, actor)
    : [hardest(presets(contest, actor, 'turn'))];
  const option = known(best([...usual, ...spells(view, actor)], merit));
  return { move: option.move, target: option.target ?? target.id };
}
