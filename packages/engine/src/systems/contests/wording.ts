// Phrases that the story and the screen share.
import { capitalised } from '../../campaign/names.ts';
import type { ToldChange } from './events.ts';
import { CHECK_DICE, opponentOf, totalOf } from './outcomes.ts';
import { CONTESTS } from './presets.ts';
import type { Contest, Link, Party, Result, Side, SimpleContest } from './state.ts';

/** "4 + Brawn 2 + bid 3" */
export function sumOf({ face, attribute, score, bid }: Side): string {
  return `${face} + ${capitalised(attribute)} ${score}${bid === undefined ? '' : ` + bid ${bid}`}`;
}

/** What a link does if it succeeds. */
export function effectsOf({ damage, healing, condition }: Link): string[] {
  return [
    damage && `${damage} damage`,
    healing && `heals ${healing}`,
    condition && `leaves them ${condition}`,
  ].filter((effect): effect is string => Boolean(effect));
}

/** "Longbow d6 · Wisdom 4 · 4 damage" */
export function termsOf(link: Link, score?: number): string {
  const { weapon, die, attribute, check } = link;
  return [
    weapon ? `${weapon} d${die}` : `d${die}`,
    `${capitalised(attribute)} ${score ?? ''}`.trim(),
    ...effectsOf(link),
    ...(check ? [`needs a check on a d${CHECK_DICE[check.difficulty]}`] : []),
  ].join(' · ');
}

export function verdictOf(contest: SimpleContest): string {
  if (!contest.winner) return '';
  const winner = contest[contest.winner];
  const loser = contest[opponentOf(contest.winner)];
  return totalOf(winner) === totalOf(loser)
    ? `${winner.who.name} wins the draw with ${loser.who.name} at ${totalOf(winner)}.`
    : `${winner.who.name} beats ${loser.who.name}, ${totalOf(winner)} to ${totalOf(loser)}.`;
}

/** Why a gate or check came out as it did. */
export function reasonFor(result: Exclude<Result, { kind: 'contest' }>): string {
  const attribute = `${capitalised(result.attribute)} ${result.score}`;
  if (result.kind === 'gate')
    return `${attribute}, and it takes ${result.limit} or ${result.bound === 'atLeast' ? 'more' : 'less'}`;
  return `${result.face} on a d${CHECK_DICE[result.difficulty]} is ${result.success ? 'within' : 'over'} ${attribute}`;
}

export function changeTold({
  name,
  health = 0,
  down,
  supported,
  taunted,
  withdrawn,
  condition,
}: ToldChange): string {
  return [
    health < 0 && `${name} takes ${-health}${down ? ' and is down' : ''}.`,
    health > 0 && `${name} recovers ${health}.`,
    supported && `${name} is supported.`,
    taunted && `${name} is taunted.`,
    withdrawn && `${name} withdraws.`,
    condition && `${name} is ${condition.name}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** C18 names both defeats in a stealth contest, whose first party is the infiltrators. */
export function defeatOf({ kind, parties }: Contest, party: Party): string {
  if (party.out === 'conceded') return 'conceded';
  if (kind === 'stealth') return party.id === parties[0]?.id ? 'discovered' : 'slipped past';
  return CONTESTS[kind].defeat;
}
