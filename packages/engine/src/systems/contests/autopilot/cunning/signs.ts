// What the network is told of an outlook, as numbers of about 1 in size. Changing any means training again.
import { known } from '#kernel';
import { MOST } from '../../character/character.ts';
import { RUNS_AT } from '../morale.ts';
import { cloutOf } from '../tactics.ts';
import type { Signs } from './network.ts';
import { energyLeft, type Outlook, type Side } from './outlook.ts';

const LOGS = Array.from({ length: 256 }, (_, whole) => Math.log1p(whole));
/** The logarithm of one more, so that 0 stays 0. */
export const ln = (whole: number) => LOGS[whole] ?? Math.log1p(whole);
/** Kept between -1 and 1. */
export const clamp = (value: number) => (value < -1 ? -1 : value > 1 ? 1 : value);
const flag = (is: unknown) => (is ? 1 : 0);

/** 2 if one blow takes that much health, 1 if two do, and so on. */
const nearness = (health: number, blow: number) => (health > 0 ? 2 / Math.ceil(health / blow) : 0);

/** How often a cunning foe's whim picks someone, beside the frailest, who has so much more health. */
const aimAt = (moreHealth: number) => (moreHealth > 1 ? 0 : moreHealth ? 0.23 : 1);

/** What a side's members are measured against. */
function backgroundOf(own: Side, rival: Side) {
  const least = own.members[0]?.health ?? 0;
  const all = own.members.length + rival.members.length;
  const seen = {
    least,
    aims: 0,
    strength: 0,
    agility: 0,
    heaviest: 1,
    lightest: MOST.damage as number,
    turns: own.ready + rival.ready,
    free: 0,
  };
  for (const { health, strength, agility } of own.members) {
    seen.aims += aimAt(health - least);
    seen.strength += strength / all;
    seen.agility += agility / all;
  }
  for (const { blow, turn, strength, agility } of rival.members) {
    seen.heaviest = Math.max(seen.heaviest, blow);
    seen.lightest = Math.min(seen.lightest, blow);
    seen.strength += strength / all;
    seen.agility += agility / all;
    // The damage to come in this round that the side has too few actions left to contest.
    if (turn) seen.free += blow * Math.max(0, 1 - own.ready / rival.ready);
  }
  return seen;
}

/** The frailest first, since the blows to come fall on them in that order. */
function fighterSigns({ armed }: Outlook, own: Side, rival: Side): number[][] {
  const seen = backgroundOf(own, rival);
  const { least, heaviest, lightest } = seen;
  const rivals = rival.members.length || 1;
  const usualBlow = rival.deals / rivals || 1;
  // Health means nothing where nobody is armed.
  const bodily = flag(armed);
  const all = [];
  for (const one of own.members) {
    const { health, fullHealth, threat, turn, place } = one;
    const mayRun = armed && one.hasMorale && !one.isPlayer && one !== own.leader;
    const toRun = mayRun ? health - RUNS_AT.cunning * fullHealth : 0;
    const free = bodily * Math.min(health, seen.free);
    seen.free -= free;

    // A bidder's energy depends on the bid, so it is among the terms instead.
    const settled = flag(one !== own.bidder);
    const energy = energyLeft(one);
    let [overFrailest, overAll, margin] = [0, 0, 0];
    for (let at = 0; settled && at < rival.members.length; at++) {
      const other = known(rival.members[at]);
      if (other === rival.bidder) continue;
      const edge = cloutOf(one.strength, energy) - cloutOf(other.strength, energyLeft(other));
      if (!at) overFrailest = Math.sign(edge);
      overAll += Math.sign(edge) / rivals;
      margin += clamp(edge / 2) / rivals;
    }

    all.push([
      1,
      clamp((one.strength - seen.strength) / 4) * 3,
      (one.agility - seen.agility) / 1.5,
      (one.die - 6) / 3,
      bodily * Math.min(3, 3 * (ln(one.blow) - ln(4))),
      flag(one.casts),

      bodily * 2 * (ln(health) - 2),
      bodily * Math.min(2, health / 10 - 1),
      bodily * 2 * (1 - health / fullHealth),
      (bodily * aimAt(health - least)) / seen.aims,
      (bodily * ln(health - least)) / 1.5,
      bodily * nearness(health, heaviest),
      bodily * nearness(health, lightest),
      bodily * Math.min(3, 3 * (ln(Math.ceil(health / usualBlow)) - ln(3))),
      flag(mayRun),
      flag(mayRun && toRun <= 0),
      nearness(toRun, heaviest),
      nearness(toRun, lightest),

      flag(turn),
      flag(turn === 1),
      turn && Math.min(1, turn / seen.turns),
      free / health,
      flag(free === health),

      flag(place === 1),
      flag(place === 2),
      flag(place > 2),
      Math.min(1, threat / health),
      flag(threat >= health),
      flag(toRun > 0 && threat >= toRun),
      threat && nearness(health - threat, heaviest),
      threat && nearness(toRun - threat, heaviest),

      1 - settled,
      settled * 1.3 * (ln(energy) - 1.7),
      settled * Math.min(3, energy / 5 - 1.3),
      settled * flag(!energy),
      overFrailest,
      overAll,
      margin,
    ]);
  }
  return all;
}

const sideSigns = ({ armed }: Outlook, side: Side) => [
  armed ? 4 * (side.reserves / side.whole - 0.5) : 0,
  armed ? 1.5 * (Math.log(side.reserves + 4) - 3) : 0,
  armed ? 1.5 * (ln(side.deals) - 2) : 0,
  2 * ln(side.members.length) - 2,
  ln(side.ready),
  flag(!side.hasMorale),
  flag(side.leader?.isPlayer),
  ln(side.backing) / 1.5,
  flag(!side.backing),
  flag(!side.bidder),
  flag(side.members.length === 1),
];

/** A side's might (C30) as a logarithm, with a guess for the bidder's energy. */
const roughMight = ({ reserves, deals }: Side) => Math.log((reserves + 3) * (deals + 0.1));

export function signsOf(outlook: Outlook): Signs {
  const { armed, pressure, round, linksLeft, winner, actor, contester } = outlook;
  return {
    sides: [fighterSigns(outlook, actor, contester), fighterSigns(outlook, contester, actor)],
    overall: [
      1,
      Math.min(3, pressure / 2),
      flag(!armed),
      flag(armed && pressure),
      Math.min(10, round - 1) / 3,
      Math.min(6, Math.max(0, round - 4)) / 2,
      flag(linksLeft),
      flag(linksLeft > 2),
      flag(winner === 'actor'),
      armed ? 2 * clamp(roughMight(actor) - roughMight(contester)) : 0,
    ].concat(sideSigns(outlook, actor), sideSigns(outlook, contester)),
  };
}
