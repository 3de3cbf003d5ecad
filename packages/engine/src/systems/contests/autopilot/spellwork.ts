// When a character on autopilot casts (C25). Worth is in points of health, as for a weapon.
import type { PublicView } from '#assembly';
import { characterIn } from '#cast';
import { known } from '#kernel';
import { isDown, maxHealth, type Character } from '../character/character.ts';
import type { Link } from '../events.ts';
import { CONTESTS } from '../fight/presets.ts';
import { energyOf, hasEnergy, isPresent, partyOf } from '../fight/queries.ts';
import { hindranceTo, immunityOf, spellDeed } from '../spells/casting.ts';
import { spellsOf, type Spell } from '../spells/spell.ts';
import type { Contests } from '../state.ts';
import { blowOf } from './weighing.ts';

type View = PublicView<Contests>;

/** What a point of energy is worth, set by playing fights. */
const ENERGY = 0.75;
const REVIVAL = 3;

function worthOf(view: View, caster: Character, spell: Spell, target: Character, contested?: Link) {
  const { play } = view;
  const contest = known(play.fight);
  const { armed } = CONTESTS[contest.kind];
  const { damage = 0, healing = 0, drain = 0, regain = 0 } = spellDeed(spell, contested);
  const hurt = (one: Character) => maxHealth(one) - one.health;
  const isFailing = 3 * target.health <= maxHealth(target);
  // Where nobody is armed, nobody draws blood, and every hostile action brings pressure alike.
  const felt = (harm: number) => (armed ? harm : 0);
  switch (spell.effect) {
    case 'mend':
      return isFailing ? Math.min(healing, hurt(target)) + (isDown(target) ? REVIVAL : 0) : 0;
    case 'ward':
      return felt(isFailing && (contested || target !== caster) ? 4 : 0);
    case 'bind':
      return armed ? blowOf(view.setup, target) : contest.pressure;
    case 'drain':
      return Math.min(drain, energyOf(play, target.id) - 1) * (armed ? ENERGY : 1);
    default:
      return felt(Math.min(damage, target.health) + Math.min(regain, hurt(caster)));
  }
}

/** Every casting that would do some good, and leave the caster's party some energy. */
export function castings(view: View, caster: Character, contested?: Link) {
  if (!caster.spells?.length) return [];
  const { play, setup } = view;
  const contest = known(play.fight);
  const party = known(partyOf(contest, caster.id));
  const spare = energyOf(play, caster.id) - (hasEnergy(play, party, caster.id) ? 0 : 1);
  const present = Object.keys(contest.fighters).filter((id) => isPresent(contest, id));

  return spellsOf(setup.spells, caster).flatMap((spell) => {
    const { aim, cost, die, attribute } = spellDeed(spell, contested);
    if (cost > spare || hindranceTo(play, caster, spell, contested)) return [];
    const ids =
      aim === 'foe' && contested
        ? [contested.actor.id]
        : present.filter((id) => (partyOf(contest, id) === party) !== (aim === 'foe'));
    return ids
      .map((id) => characterIn(play, id))
      .filter((target) => !immunityOf(play, target, spell))
      .map((target) => ({
        move: { kind: 'spell', spell: spell.id } as const,
        target: target.id,
        die,
        score: caster.attributes[attribute],
        worth: worthOf(view, caster, spell, target, contested) - cost * ENERGY,
      }))
      .filter(({ worth }) => worth > 0);
  });
}
