// What an action does when it succeeds, and what pressure costs.
import { known } from '../../kernel/refusal.ts';
import type { CharacterId } from '../../kernel/types.ts';
import { isDown, maxHealth, MOST } from './character.ts';
import type { ToldChange } from './events.ts';
import { energyOf, isPresent, membersOf, partyOf } from './standing.ts';
import type { Contest, ContestsTable, Fate, Link } from './state.ts';

/** Only what really changes is recorded, so that reversing it later is exact. */
function effectsOf({ play }: ContestsTable, contest: Contest, link: Link): ToldChange[] {
  const { id } = link.target ?? link.actor;
  if (!isPresent(contest, id)) return [];
  const subject = known(play.characters[id]);
  const { supported, taunted } = known(contest.entrants[id]);
  const { effect, condition, damage = 0, healing = 0 } = link;
  const health = Math.min(maxHealth(subject), Math.max(0, subject.health - damage + healing));
  const isNew =
    condition &&
    !subject.conditions.includes(condition) &&
    subject.conditions.length < MOST.conditions;
  const change: Omit<ToldChange, 'character' | 'name'> = {
    ...(health !== subject.health && { health: health - subject.health }),
    ...(health === 0 && !isDown(subject) && { down: true }),
    ...(effect === 'support' && !supported && { supported: true }),
    ...(effect === 'taunt' && !taunted && { taunted: true }),
    ...(effect === 'withdraw' && { withdrawn: true }),
    ...(isNew && { condition: { name: condition, held: true } }),
  };
  return Object.keys(change).length ? [{ character: id, name: subject.name, ...change }] : [];
}

/** Takes a link out of the chain. */
export function settle(
  table: ContestsTable,
  contest: Contest,
  index: number,
  fate: Fate,
  unopposed?: true,
): void {
  const link = known(contest.chain?.links[index]);
  const changes = fate === 'succeeded' ? effectsOf(table, contest, link) : [];
  table.announce({
    type: 'linkSettled',
    link: index,
    fate,
    name: link.actor.name,
    text: link.text,
    ...(unopposed && { unopposed }),
    changes,
  });
}

/** C8's house rule. If the loser has no energy, their teammate with the most pays. */
export function pressure(table: ContestsTable, contest: Contest, loser: CharacterId): void {
  const party = partyOf(contest, loser);
  if (!contest.pressure || !party) return;
  const energy = (id: CharacterId) => energyOf(table.play, id);
  const payer =
    energy(loser) > 0
      ? loser
      : membersOf(contest, party).reduce((richest, id) =>
          energy(id) > energy(richest) ? id : richest,
        );
  const cost = Math.min(contest.pressure, energy(payer));
  if (cost)
    table.announce({
      type: 'pressurePaid',
      change: { character: payer, name: known(table.play.characters[payer]).name, energy: -cost },
    });
}
