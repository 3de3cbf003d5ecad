import { capitalised, listed } from '../../campaign/names.ts';
import { note, override } from '../../kernel/lines.ts';
import { diceShown } from '../../kernel/story.ts';
import type { ByType, StoryLine } from '../../kernel/types.ts';
import { ATTRIBUTES, type Character } from './character.ts';
import type { Event } from './events.ts';
import { CHECK_DICE, passesCheck, totalOf } from './outcomes.ts';
import { CONTESTS } from './presets.ts';
import {
  ROLES,
  type Fate,
  type Result,
  type Side,
  type SimpleContest,
  type Terms,
} from './state.ts';
import { changeTold, reasonFor, sumOf, termsOf, verdictOf } from './wording.ts';

const FATES: Record<Fate, string> = {
  succeeded: 'succeeds',
  foiled: 'is foiled',
  failed: 'fails',
  void: 'cannot go on',
};

const scoresOf = ({ attributes }: Character) =>
  ATTRIBUTES.map((name) => `${capitalised(name)} ${attributes[name]}`).join(', ');
const diceOf = (sides: Side[]) =>
  sides.flatMap(({ die, faces }) => faces.map((face) => ({ sides: die, face })));
const sidesOf = (contest: SimpleContest) => ROLES.map((role) => contest[role]);
const sumsOf = (contest: SimpleContest) =>
  sidesOf(contest)
    .map((side) => `${side.who.name}: ${sumOf(side)} = ${totalOf(side)}`)
    .join('\n');

function termsTold({ kind, stakes, pressure }: Terms): string {
  return [
    `${CONTESTS[kind].label}.`,
    stakes && `At stake: ${stakes}`,
    pressure && `(House rule: pressure ${pressure}.)`,
  ]
    .filter(Boolean)
    .join(' ');
}

function resultLine(result: Result): StoryLine {
  const about = result.about ? `${result.about}\n` : '';
  if (result.kind === 'contest') {
    return {
      kind: 'result',
      lead: about + sumsOf(result),
      text: verdictOf(result),
      dice: diceOf(sidesOf(result)),
    };
  }
  const lead = about + reasonFor(result);
  if (result.kind === 'gate')
    return {
      kind: 'result',
      lead,
      text: `${result.who.name} ${result.success ? 'can' : 'cannot'} do it.`,
    };
  const dice = diceShown([CHECK_DICE[result.difficulty]], [result.face]);
  return {
    kind: 'result',
    lead,
    text: `${result.who.name} ${result.success ? 'succeeds' : 'fails'}.`,
    dice,
  };
}

export const story: Partial<ByType<Event, [], StoryLine | undefined>> = {
  totalsRolled: ({ name, totals: { physical, mental, attempt }, faces }) => ({
    kind: 'note',
    text: `${name} ${attempt > 1 ? `starts over (try ${attempt}) and ` : ''}rolls ${physical} for body and ${mental} for mind.`,
    dice: faces.map((face) => ({ sides: 6, face })),
  }),
  charactersMade: ({ characters, player, as }) => ({
    kind: 'note',
    lead: characters[0] && scoresOf(characters[0]),
    text: `Enter ${listed(characters.map(({ name }) => name))}${as ? `, ${as.toLowerCase()}` : ''}${player && player !== characters[0]?.name ? `, played by ${player}` : ''}.`,
  }),
  sheetEdited: ({ by, byNarrator, was, edits }) => ({
    kind: byNarrator ? 'override' : 'note',
    text: `${by} changes ${was}: ${edits.join(', ')}.`,
  }),
  characterRemoved: ({ name }) => override(`${name} leaves the story.`),
  rested: () => override('A rest restores all health.'),
  saidYes: ({ about, names }) => ({
    kind: 'result',
    lead: about || 'No roll needed',
    text: `Yes: ${listed(names)} can do it.`,
  }),
  resultShown: ({ result }) => resultLine(result),
  resultReread({ result }) {
    const line = resultLine(result);
    return {
      ...line,
      kind: 'override',
      text: `The narrator reads the same dice again. ${line.text}`,
    };
  },
  resultVoided: ({ names }) => override(`The narrator voids the result for ${listed(names)}.`),
  contestBegan: ({ terms }) => ({
    kind: 'heading',
    lead: termsTold(terms),
    text: terms.title,
    recap: 'contests',
  }),
  termsChanged: ({ terms }) => override(`The contest is now ${terms.title}. ${termsTold(terms)}`),
  entered: ({ name, party, entrant }) => note(`${name} joins ${party} in round ${entrant.from}.`),
  roundBegan: ({ round }) => ({ kind: 'heading', text: `Round ${round}` }),
  initiativeRolled: ({ order, names }) =>
    note(
      `Acting in order: ${order
        .map(({ total }, index) => `${names[index]} (${total})`)
        .reverse()
        .join(', ')}.`,
    ),
  orderChanged: ({ name, rank, hasAction }) =>
    override(
      `The narrator puts ${name} at rank ${rank}, with ${hasAction ? 'an' : 'no'} action left.`,
    ),
  turnPassed: ({ name, skipped }) =>
    skipped ? override(`The narrator skips ${name}.`) : note(`${name} passes.`),
  actionAnnounced({ link, score, contests, begins }) {
    const { actor, target } = link;
    const aim = target && target.name !== contests ? ` → ${target.name}` : '';
    return {
      kind: 'action',
      lead: `${actor.name}${contests ? ` contests ${contests}` : ''}${aim} · ${termsOf(link, score)}`,
      text: link.text,
      exchange: begins ? 'begun' : undefined,
    };
  },
  windowAnswered({ by, names = [] }) {
    if (by === 'clock') return note(`Time runs out for ${listed(names)}.`);
    return by && override(`The narrator closes the window on ${listed(names)}.`);
  },
  claimDropped: ({ name, by }) =>
    by === 'narrator'
      ? override(`The narrator cancels the interruption by ${name}.`)
      : note(`${name} backs out.`),
  linkRefused: ({ name }) => override(`The narrator refuses the interruption by ${name}.`),
  contestRolled: ({ contest }) => ({
    kind: 'note',
    text: `${contest.actor.who.name} and ${contest.contester.who.name} roll.`,
    dice: diceOf(sidesOf(contest)),
  }),
  supportUsed({ side: { who, support, die, face }, byNarrator }) {
    if (byNarrator) return override(`The narrator keeps the die for ${who.name}.`);
    return {
      kind: 'note',
      text: `${who.name}, supported, ${support === 'kept' ? 'keeps the die' : 'rerolls'}.`,
      dice: diceShown([die], [face]),
    };
  },
  bidsAsked: ({ sealsDiscarded }) =>
    sealsDiscarded && note('The sealed bids are discarded unseen, and asked for again.'),
  bidSealed: ({ zeroFor }) =>
    zeroFor === undefined ? undefined : override(`The narrator enters a bid of 0 for ${zeroFor}.`),
  bidsRevealed: ({ contest }) => ({
    kind: 'result',
    lead: sumsOf(contest),
    text: verdictOf(contest),
  }),
  linkChecked: ({ name, die, face, score }) => ({
    kind: 'note',
    text: `${name} needs ${score} or less, and ${passesCheck(face, score) ? 'makes' : 'misses'} the check.`,
    dice: diceShown([die], [face]),
  }),
  linkSettled: ({ name, text, fate, unopposed, changes }) => ({
    kind: 'result',
    // Unopposed, it comes straight after the action's own line.
    lead: unopposed ? undefined : text,
    recap: changes.some(({ down }) => down) ? 'wounds' : undefined,
    text: [
      `${name} ${FATES[fate]}${unopposed ? ' unopposed' : ''}.`,
      ...changes.map(changeTold),
    ].join(' '),
  }),
  pressurePaid: ({ change: { name, energy = 0 } }) =>
    note(`${name} loses ${-energy} energy to pressure.`),
  linkAmended: ({ amended, edits }) =>
    override(`The narrator rules on the action by ${amended.actor.name}: ${edits.join(', ')}.`),
  chainRewound: ({ then }) => ({
    ...override(
      then === 'void'
        ? 'The narrator voids the action and all that came of it. What it cost is refunded.'
        : 'The chain is read again, with the same dice.',
    ),
    exchange: 'reversed',
  }),
  partyOut: ({ name, fate }) => ({ kind: 'result', text: `${capitalised(name)}: ${fate}.` }),
  contestEnded: ({ outcome, winner, stakes }) => ({
    kind: outcome.by === 'narrator' ? 'override' : 'result',
    lead: stakes && `At stake: ${stakes}`,
    recap: 'contests',
    text: `${outcome.by === 'narrator' ? 'The narrator ends the contest. ' : ''}${winner ? `Victory for ${winner}.` : 'Nobody prevails.'}`,
  }),
};
