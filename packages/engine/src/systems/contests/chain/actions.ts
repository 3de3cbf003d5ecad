// From what someone means to do, to a link in the chain.
import type { z } from 'zod';
import { requireCharacter } from '#campaign';
import { characterIn } from '#cast';
import { known, Refusal, refuse, say, type CharacterId } from '#kernel';
import { isDown, type Character } from '../character/character.ts';
import type { Intent, Link } from '../events.ts';
import type { move } from '../fields.ts';
import { isPresent, partyOf, whoInContest } from '../fight/queries.ts';
import { attemptIn } from '../obstacles/attempts.ts';
import { hindranceTo, immunityOf, spellDeed } from '../spells/casting.ts';
import { spellsOf } from '../spells/spell.ts';
import type { Contest, ContestsTable } from '../state.ts';
import { deedOf, type Deed, type Move } from './deeds.ts';

export type AnyMove = Move | Extract<z.output<typeof move>, { kind: 'spell' | 'attempt' }>;

export function targetInContest(
  table: ContestsTable,
  contest: Contest,
  id: CharacterId,
): Character {
  const target = requireCharacter(table, id);
  if (target.obstacle) refuse(`${target.name} is an obstacle. It can only be attempted.`);
  return isPresent(contest, id) ? target : refuse(`${target.name} is not in the contest just now.`);
}

function targetOf(
  table: ContestsTable,
  contest: Contest,
  actor: Character,
  aim: Deed['aim'],
  id?: CharacterId,
): Character | null {
  const needsOne = aim === 'foe' || aim === 'friend';
  if (aim === 'self' || !id)
    return needsOne || aim === 'anyFriend' ? refuse('Choose a target.') : null;
  const target = targetInContest(table, contest, id);
  if (needsOne && target.id === actor.id) refuse(`${actor.name} needs someone else as the target.`);
  if (needsOne && isDown(target)) refuse(`${target.name} is already down.`);
  return target;
}

/** C8, C21: an action on someone of another party is hostile, unless it supports, wards or mends them. */
export const isHostileTo = (
  contest: Contest,
  actor: CharacterId,
  target: CharacterId,
  { effect, spell, healing }: Omit<Deed, 'aim'>,
) =>
  effect !== 'support' &&
  effect !== 'ward' &&
  !(spell && healing) &&
  partyOf(contest, target) !== partyOf(contest, actor);

/** What a move does and to whom. `contested` is the link that it interrupts. */
function aimed(
  table: ContestsTable,
  contest: Contest,
  actor: Character,
  { move, target: id }: { move: AnyMove; target?: CharacterId },
  contested?: Link,
): [Deed, Character | null] {
  if (move.kind === 'attempt') {
    if (contested) refuse('An obstacle takes a turn of your own.');
    return attemptIn(table, contest, id, move.attribute);
  }
  if (move.kind !== 'spell') {
    const deed = deedOf(table.setup.weapons, actor, move);
    if (contested && deed.effect === 'withdraw') refuse('Withdrawing takes a turn of your own.');
    return [deed, targetOf(table, contest, actor, deed.aim, id ?? contested?.actor.id)];
  }
  const spell =
    spellsOf(table.setup.spells, actor).find((one) => one.id === move.spell) ??
    refuse(`${actor.name} ${say(table.setup, 'does not know that spell')}.`);
  const hindrance = hindranceTo(table.play, actor, spell, contested);
  if (hindrance) refuse(`${spell.name} ${say(table.setup, hindrance)}.`);
  const deed = spellDeed(spell, contested);
  const usual = deed.aim === 'foe' ? contested?.actor.id : undefined;
  const chosen = spell.effect === 'reflect' ? usual : (id ?? usual);
  const target = known(targetOf(table, contest, actor, deed.aim, chosen));
  const immunity = immunityOf(table.play, target, spell);
  return immunity ? refuse(`${target.name} ${say(table.setup, immunity)}.`) : [deed, target];
}

/** The link that an intent would make just now. It refuses one that the rules do not allow. */
export function linkOf(
  table: ContestsTable,
  contest: Contest,
  character: CharacterId,
  intent: Intent,
  contested?: Link,
): Link {
  const actor = characterIn(table.play, character);
  const [{ aim, ...deed }, target] = aimed(table, contest, actor, intent, contested);
  const hostile = target ? isHostileTo(contest, actor.id, target.id, deed) : aim !== 'self';
  return {
    actor: whoInContest(table.play, actor),
    target: target && whoInContest(table.play, target),
    hostile,
    ...deed,
    ...(intent.words && { text: intent.words }),
  };
}

/** For an intent that was stated earlier, and that play may have overtaken. */
export function linkIfLegal(...intended: Parameters<typeof linkOf>): Link | undefined {
  try {
    return linkOf(...intended);
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}

export function announceLink(table: ContestsTable, link: Link, contested?: Link): void {
  table.announce({
    type: 'actionAnnounced',
    link,
    score: characterIn(table.play, link.actor.id).attributes[link.attribute],
    ...(contested ? { contests: contested.actor.name } : { begins: table.newId('k') }),
  });
}
