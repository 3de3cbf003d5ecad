// What an action does when it succeeds, and what pressure costs.
import { characterIn, sheetOrRemoved } from '#cast';
import { known, type CharacterId } from '#kernel';
import { effectsFor, netOf, type Effect } from '#ledger';
import type { Event, Fate, Link } from '../events.ts';
import { energyOf, isFlight, isPresent, membersOf, partyOf, pressureIn } from '../fight/queries.ts';
import { nextActionOf } from '../spells/casting.ts';
import type { Contest, ContestsTable, PartyId, Play } from '../state.ts';
import { chainOf } from './evolve.ts';

const FLAGS = {
  support: 'supported',
  taunt: 'taunted',
  withdraw: 'withdrawn',
  ward: 'warded',
  overcome: 'obstacle.overcome',
};

function effectsOnTarget({ fight }: Play, link: Link): Effect[] {
  const { actor, target, effect, condition, drain, damage = 0, healing = 0 } = link;
  const { id: character } = target ?? actor;
  const effects: Effect[] =
    healing === damage ? [] : [{ character, field: 'health', by: healing - damage }];
  // Only bids and pressure can take someone's last point.
  const drained = drain && Math.min(drain, (fight?.fighters[character]?.energy ?? 0) - 1);
  if (drained && drained > 0) effects.push({ character, field: 'energy', by: -drained });
  if (effect === 'bind')
    effects.push({ character, field: 'bound', to: fight ? nextActionOf(fight, character) : 0 });
  else if (effect) effects.push({ character, field: FLAGS[effect], to: true });
  if (condition) effects.push({ character, field: 'conditions', adds: condition });
  return effects;
}

export function effectsMeantBy(play: Play, link: Link): Effect[] {
  const { actor, target, turned, regain, cost } = link;
  const effects = turned
    ? [{ character: (target ?? actor).id, field: 'warded', to: false }]
    : effectsOnTarget(play, link);
  if (regain && !turned) effects.push({ character: actor.id, field: 'health', by: regain });
  if (cost) effects.push({ character: actor.id, field: 'energy', by: -cost });
  return effects;
}

/** C24: a ward is not wasted on an action that would do nothing to its bearer. */
function isTurned({ play }: ContestsTable, contest: Contest, link: Link, isUnopposed: boolean) {
  if (!link.hostile || !link.target || !contest.fighters[link.target.id]?.warded) return false;
  return effectsOnTarget(play, link).length > 0 || (isUnopposed && pressureIn(contest) > 0);
}

/** Takes a link out of the chain. */
export function settle(
  table: ContestsTable,
  contest: Contest,
  index: number,
  fate: Fate,
  isUnopposed = false,
): void {
  const { id: chain, links } = chainOf(table.play);
  const link = known(links[index]);
  const { actor, target, text, preset, weapon } = link;
  const { id } = target ?? actor;
  const lands = fate === 'succeeded' && (isPresent(contest, id) || link.effect === 'overcome');
  const turned = lands && isTurned(table, contest, link, isUnopposed);
  const meant = lands ? effectsMeantBy(table.play, turned ? { ...link, turned } : link) : [];
  const effects = effectsFor(table, chain, meant);
  const event: Extract<Event, { type: 'linkSettled' }> = {
    type: 'linkSettled',
    link: index,
    fate,
    name: actor.name,
    effects,
  };
  if (!isUnopposed) event.deed = text ? { text } : weapon ? { weapon } : preset ? { preset } : {};
  if (turned) event.turned = true;
  if (link.effect === 'overcome' && target) event.obstacle = target.name;
  if (effects[0]) {
    const { name, health } = known(sheetOrRemoved(table.play, id));
    event.subject = name;
    if (link.effect === 'withdraw' && isFlight(contest, actor)) event.flees = true;
    if (link.spell) event.caster = actor.id;
    const { character, field } = effects[0];
    if (character === id && field === 'health' && health && health === -netOf(effects[0]))
      event.down = true;
  }
  table.announce(event);
}

/** C8's house rule. If the loser has no energy, their teammate with the most pays. */
export function pressure(table: ContestsTable, contest: Contest, loser: CharacterId): void {
  const party = partyOf(contest, loser);
  if (!pressureIn(contest) || !party) return;
  if (energyOf(table.play, loser) > 0) pay(table, contest, loser);
  else pressureParty(table, contest, party);
}

/** The member with the most energy pays. */
export function pressureParty(table: ContestsTable, contest: Contest, party: PartyId): void {
  const energy = (id: CharacterId) => energyOf(table.play, id);
  const [richest] = membersOf(contest, party).toSorted((a, b) => energy(b) - energy(a));
  if (richest && pressureIn(contest)) pay(table, contest, richest);
}

function pay(table: ContestsTable, contest: Contest, payer: CharacterId): void {
  const wanted = {
    character: payer,
    field: 'energy',
    by: -Math.min(pressureIn(contest), energyOf(table.play, payer)),
  };
  const [paid] = effectsFor(table, chainOf(table.play).id, [wanted]);
  const { name } = characterIn(table.play, payer);
  if (paid && netOf(paid))
    table.announce({ type: 'pressurePaid', character: payer, name, energy: -netOf(paid) });
}
