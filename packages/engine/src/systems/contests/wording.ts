// Phrases that the story and the screen share.
import { capitalised, phraseFor, phrases, say, type Throw, type Worded } from '#kernel';
import type { Attribute, Character } from './character/character.ts';
import { CHECK_DICE } from './checks/dice.ts';
import { opponentOf, totalOf } from './checks/outcomes.ts';
import type { Link, Purpose, Side, SimpleContest, Terms } from './events.ts';
import { ACTIONS, CONTESTS, DEFEATS, THE_WATCH } from './fight/presets.ts';
import type { ActionId, ContestKind, Defeat } from './fight/presets.ts';
import { isFlight, whoInContest } from './fight/queries.ts';
import type { Contest, ContestsView, Party, PartyId, Play, Trial } from './state.ts';

export const attributeName = (setup: Worded, attribute: Attribute) =>
  say(setup, capitalised(attribute));

export const ATTRIBUTE_USES: Record<Attribute, string> = {
  brawn: 'Blocks, shoves, heavy weapons',
  agility: 'Dodges, initiative, light weapons',
  wisdom: 'Bows, spells, noticing',
  charm: 'Support, taunts, folk magic',
};
export const usesOf = (setup: Worded, attribute: Attribute) =>
  phraseFor(setup, `${attribute} uses`, ATTRIBUTE_USES[attribute]);

export const actionLabel = (setup: Worded, action: ActionId) =>
  phraseFor(setup, `${action} label`, ACTIONS[action].label);

/** "4 + Brawn 2 + bid 3" */
export function sumOf(setup: Worded, { face, attribute, score, bid }: Side): string {
  return `${face} + ${attributeName(setup, attribute)} ${score}${bid === undefined ? '' : ` + bid ${bid}`}`;
}

/** An action in its player's words, or else in the usual ones. */
export function textOf(
  setup: Worded,
  { text, preset, weapon, effect }: Pick<Link, 'text' | 'preset' | 'weapon' | 'effect'>,
): string {
  if (text) return text;
  if (effect === 'overcome') return 'Tries to get past';
  if (weapon) return `Attacks with ${weapon.toLowerCase()}`;
  return preset ? phraseFor(setup, `${preset} story`, ACTIONS[preset].text) : 'Tries something';
}

export const titleOf = ({ title, kind }: Terms) => title || CONTESTS[kind].label;

export const stakesOf = ({ stakes, kind }: { stakes: string; kind?: ContestKind }) =>
  stakes || (kind ? CONTESTS[kind].stakes : '');

/** What a link does if it succeeds. */
export function effectsOf(
  setup: Worded,
  { damage, healing, condition, effect, drain, regain }: Partial<Link>,
): string[] {
  return phrases(
    damage && `${damage} damage`,
    healing && `heals ${healing}`,
    drain && say(setup, `drains ${drain} energy`),
    regain && `regains ${regain}`,
    effect === 'bind' && 'takes their next action',
    effect === 'ward' && 'protects from the next harm',
    condition && `leaves them ${condition}`,
  );
}

/** "Longbow d6 · Wisdom 4 · 4 damage" */
export function termsOf(setup: Worded, link: Link, score?: number): string {
  const { spell, weapon = spell, die, attribute, check } = link;
  return [
    weapon ? `${weapon} d${die}` : `d${die}`,
    `${attributeName(setup, attribute)} ${score ?? ''}`.trim(),
    ...effectsOf(setup, link),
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

export const attemptTold = (name: string, obstacle: string, success: boolean) =>
  success ? `${name} overcomes ${obstacle}` : `${obstacle} resists ${name}`;

/** Why a gate or check came out as it did. */
export function reasonFor(setup: Worded, result: Exclude<Trial, { kind: 'contest' }>): string {
  const attribute = `${attributeName(setup, result.attribute)} ${result.score}`;
  if (result.kind === 'gate')
    return `${attribute}, and it takes ${result.limit} or ${result.bound === 'atLeast' ? 'more' : 'less'}`;
  return `${result.face} on a d${CHECK_DICE[result.difficulty]} is ${result.success ? 'within' : 'over'} ${attribute}`;
}

/** Both defeats in a stealth contest have a name. Its second party is the watch (C18). */
export function routOf(kind: ContestKind, party: PartyId): Defeat {
  if (kind === 'stealth') return party === THE_WATCH ? 'slipped past' : 'discovered';
  return CONTESTS[kind].defeat;
}

export const defeatOf = ({ kind }: Contest, { id, out, how }: Party) =>
  how ?? (out === 'conceded' ? out : routOf(kind, id));

export const defeatInWords = (defeat: Defeat, loser: string, winner?: string) =>
  DEFEATS[defeat](loser, winner) || `${loser} lost`;

/** The word for someone on their feet who has left the contest, or given it up. */
export function departureOf(play: Play, one: Character): string | undefined {
  const contest = play.fight;
  const entrant = contest?.fighters[one.id];
  if (!contest || !entrant || !one.health) return undefined;
  if (entrant.withdrawn) return isFlight(contest, whoInContest(play, one)) ? 'fled' : 'withdrawn';
  return contest.parties.find(({ id }) => id === entrant.party)?.how;
}

export function describeThrow(
  { play, setup }: ContestsView,
  purpose: Purpose,
  { character, dice }: Throw,
): string {
  if (purpose.kind === 'check')
    return `${attributeName(setup, purpose.attribute)} check${purpose.about && `: ${purpose.about}`}`;
  if (purpose.kind === 'simpleContest') {
    const role = purpose.actor.character === character ? 'actor' : 'contester';
    const other = play.characters[purpose[opponentOf(role)].character];
    return `${attributeName(setup, purpose[role].attribute)} against ${other?.name}`;
  }
  if (purpose.kind === 'initiative') return 'Initiative';
  if (purpose.kind === 'reroll') return 'Reroll: the new die stands';
  const text = textOf(
    setup,
    play.fight?.chain?.links.findLast(({ actor }) => actor.id === character) ?? {},
  );
  if (purpose.kind === 'linkCheck') return `Check: ${text}`;
  return dice.length > 1 ? `${text} (taunted: the lower counts)` : text;
}
