// The narrator's last word on a chain (G1, G3, C12, C15).
import { z } from 'zod';
import { capitalised } from '../../campaign/names.ts';
import { id, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { known, refuse } from '../../kernel/refusal.ts';
import { LIMITS } from '../../limits.ts';
import { isHostileTo, targetInContest } from './actions.ts';
import { topLink } from './asking.ts';
import { maxHealth, MOST } from './character.ts';
import { attribute, command, difficulty } from './fields.ts';
import { initiativeSoFar } from './initiative.ts';
import { throwsSoFar } from './simple-contest.ts';
import { whoIs } from './standing.ts';
import type { Chain, Change, Contest, ContestsTable, Link } from './state.ts';

/** The current or latest chain. `chainId` guards against a new one having begun as the narrator tapped. */
function correctable(table: ContestsTable, chainId: string): { contest: Contest; chain: Chain } {
  const { contest } = table.play;
  if (!contest?.chain || contest.chain.id !== chainId)
    refuse('That chain can no longer be corrected. Set the numbers instead.', 'expired');
  if (contest.outcome && contest.outcome.by !== 'rout')
    refuse('The contest was ended. Undo that first, or set the numbers.');
  return { contest, chain: contest.chain };
}

/** One change for each character that takes back what the chain did, and leaves later edits standing. */
function reversal({ play }: ContestsTable, contest: Contest, changes: Change[]): Change[] {
  return Object.entries(contest.entrants).flatMap(([id, entrant]) => {
    const own = changes.filter(({ character }) => character === id);
    const character = known(play.characters[id]);
    const back = (key: 'health' | 'energy', now: number, most: number) => {
      const before = own.reduce((value, change) => value - (change[key] ?? 0), now);
      return Math.min(most, Math.max(0, before)) - now;
    };
    const flags = own
      .toReversed()
      .flatMap((change): Change[] => [
        ...(['supported', 'taunted', 'withdrawn'] as const)
          .filter((flag) => flag in change)
          .map((flag) => ({ character: id, [flag]: !change[flag] })),
        ...(change.condition
          ? [{ character: id, condition: { ...change.condition, held: false } }]
          : []),
      ]);
    const numbers = {
      character: id,
      health: back('health', character.health, maxHealth(character)),
      energy: back('energy', entrant.energy, MOST.energy),
    };
    return own.length ? [numbers, ...flags] : [];
  });
}

function rewind(
  table: ContestsTable,
  contest: Contest,
  chain: Chain,
  then: 'void' | 'reread',
): void {
  const { began, changes, links } = chain;
  const stillSpent = then === 'void' ? [] : links.map(({ actor }) => actor.id);
  const moment = { ...began, ready: began.ready.filter((id) => !stillSpent.includes(id)) };
  // Nothing is rolled again: the next round's initiative waits for that round.
  const keptOrder =
    contest.round > began.round && contest.order.length
      ? contest.order
      : [...contest.keptOrder, ...initiativeSoFar(table)];
  table.announce({
    type: 'chainRewound',
    changes: reversal(table, contest, changes),
    moment,
    keptOrder,
    keptThrows: throwsSoFar(table, chain),
    then,
  });
}

const rulingSchema = z
  .strictObject({
    attribute,
    target: id,
    damage: wholeNumber('Damage', 0, MOST.damage),
    healing: wholeNumber('Healing', 0, MOST.damage),
    condition: optionalLine('The condition', LIMITS.name),
    check: difficulty,
  })
  .partial();
type Ruling = z.output<typeof rulingSchema>;

function amended(
  table: ContestsTable,
  contest: Contest,
  link: Link,
  { target, check, ...ruling }: Ruling,
): Link {
  if (check && link.check?.face !== undefined)
    refuse('That check has been rolled. Void the action to ask for another.');
  if (target && link.effect === 'withdraw') refuse('Withdrawing has no target.');
  const result: Link = {
    ...link,
    ...ruling,
    ...(target && {
      target: whoIs(table.play, targetInContest(table, contest, target)),
      hostile: isHostileTo(contest, link.actor.id, target, link.effect),
    }),
    ...(check && { check: { difficulty: check } }),
  };
  if (result.damage && !result.target) refuse('Damage needs a target.');
  return result;
}

function rulingTold(
  { attribute, target, damage, healing, condition, check }: Ruling,
  link: Link,
): string[] {
  return [
    attribute && `it uses ${capitalised(attribute)}`,
    target && `it targets ${link.target?.name}`,
    damage !== undefined && `${damage} damage`,
    healing !== undefined && `heals ${healing}`,
    condition !== undefined && (condition ? `leaves them ${condition}` : 'no condition'),
    check && `it needs ${check === 'easy' ? 'an' : 'a'} ${check} check`,
  ].filter((part) => typeof part === 'string');
}

const linkFields = { chain: id, link: z.int().min(0) };

export const correctionCommands = {
  amendLink: command(
    'narrator',
    { ...linkFields, ruling: rulingSchema },
    (table, { chain: chainId, link, ruling }) => {
      const { contest, chain } = correctable(table, chainId);
      const before =
        chain.links[link] ?? refuse('That action is no longer in the chain.', 'expired');
      if (ruling.check && link < chain.links.length - 1)
        refuse('That action has been contested, so the contest decides it.');
      if (ruling.check && link > 0)
        refuse('An interruption is settled by its contest, not by a check.');
      const after = amended(table, contest, before, ruling);
      const edits = rulingTold(ruling, after);
      if (!edits.length) refuse('That changes nothing.');
      table.announce({ type: 'linkAmended', link, amended: after, edits });

      // Damage or a condition on a link that is still to be settled changes no sum, so sealed bids stand.
      // Dice that are still coming in are read under the new attribute anyway, but a check's die may change.
      const isRead =
        chain.contests.some((met) => met.link === link || met.link === link + 1) ||
        (before.check && contest.step.kind === 'rolling');
      if (before.fate || (isRead && (ruling.attribute || ruling.check)))
        rewind(table, contest, chain, 'reread');
    },
  ),

  /** C11: the claimant gets their action back, and the window reopens for the others. */
  refuseLink: command('narrator', linkFields, (table, { chain: chainId, link }) => {
    const { contest, chain } = correctable(table, chainId);
    if (link !== chain.links.length - 1)
      refuse('Only the newest action can be refused. You can void the whole chain.', 'expired');
    if (link === 0) return rewind(table, contest, chain, 'void');
    if (chain.links.some(({ fate }) => fate)) rewind(table, contest, chain, 'reread');
    const { id, name } = topLink(contest).actor;
    table.announce({ type: 'linkRefused', character: id, name });
  }),

  voidChain: command('narrator', { chain: id }, (table, { chain: chainId }) => {
    const { contest, chain } = correctable(table, chainId);
    rewind(table, contest, chain, 'void');
  }),
};
