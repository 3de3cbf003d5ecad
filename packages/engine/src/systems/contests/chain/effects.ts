// What an action does when it succeeds, and what pressure costs.
import { characterIn } from '#cast';
import { known, type CharacterId } from '#kernel';
import { effectsFor, netOf, type Effect } from '#ledger';
import type { Event, Fate, Link } from '../events.ts';
import { energyOf, isPresent, membersOf, partyOf, pressureIn } from '../fight/queries.ts';
import type { Contest, ContestsTable } from '../state.ts';
import { chainOf } from './evolve.ts';

const FLAGS = { support: 'supported', taunt: 'taunted', withdraw: 'withdrawn' };

export function effectsMeantBy({
  actor,
  target,
  effect,
  condition,
  damage = 0,
  healing = 0,
}: Link): Effect[] {
  const { id: character } = target ?? actor;
  const effects: Effect[] =
    healing === damage ? [] : [{ character, field: 'health', by: healing - damage }];
  if (effect) effects.push({ character, field: FLAGS[effect], to: true });
  if (condition) effects.push({ character, field: 'conditions', adds: condition });
  return effects;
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
  const lands = fate === 'succeeded' && isPresent(contest, id);
  const effects = lands ? effectsFor(table, chain, effectsMeantBy(link)) : [];
  const event: Extract<Event, { type: 'linkSettled' }> = {
    type: 'linkSettled',
    link: index,
    fate,
    name: actor.name,
    effects,
  };
  if (!isUnopposed) event.deed = text ? { text } : weapon ? { weapon } : preset ? { preset } : {};
  if (effects[0]) {
    const { name, health } = characterIn(table.play, id);
    event.subject = name;
    if (health && health === -netOf(effects[0])) event.down = true;
  }
  table.announce(event);
}

/** C8's house rule. If the loser has no energy, their teammate with the most pays. */
export function pressure(table: ContestsTable, contest: Contest, loser: CharacterId): void {
  const party = partyOf(contest, loser);
  if (!pressureIn(contest) || !party) return;
  const energy = (id: CharacterId) => energyOf(table.play, id);
  const payer =
    energy(loser) > 0
      ? loser
      : membersOf(contest, party).reduce((richest, id) =>
          energy(id) > energy(richest) ? id : richest,
        );
  const wanted = {
    character: payer,
    field: 'energy',
    by: -Math.min(pressureIn(contest), energy(payer)),
  };
  const [paid] = effectsFor(table, chainOf(table.play).id, [wanted]);
  const { name } = characterIn(table.play, payer);
  if (paid && netOf(paid))
    table.announce({ type: 'pressurePaid', character: payer, name, energy: -netOf(paid) });
}
