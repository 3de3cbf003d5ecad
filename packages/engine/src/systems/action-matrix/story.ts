import { listed } from '../../campaign/names.ts';
import { known } from '../../kernel/refusal.ts';
import { diceShown } from '../../kernel/story.ts';
import type { ByType, StoryLine } from '../../kernel/types.ts';
import { endingTold } from '../../campaign/fight-ending.ts';
import type { MatrixEvent } from './events.ts';
import { worded } from './facts.ts';
import { MIXED_RESULTS, THRESHOLD, type Outcome } from './outcomes.ts';
import { isDefence, ownSides } from './standing.ts';
import type { Result, RolledSide } from './state.ts';

export const VERDICTS: Record<Outcome, string> = {
  failure: 'fails',
  mixed: 'has a mixed result',
  success: 'succeeds',
  boon: 'succeeds with a boon',
};

/** "Fiddle, Sneaky, with Lockpicks, at disadvantage" */
export const poolInWords = ({ label, using, disadvantage, entered }: RolledSide) =>
  [
    label,
    using.length && `with ${listed(using)}`,
    disadvantage && 'at disadvantage',
    entered && 'real dice',
  ]
    .filter(Boolean)
    .join(', ');

function reading({ sides, outcome, threshold, about, aim }: Result): Omit<StoryLine, 'kind'> {
  const [actor, opponent] = [known(sides[0]), sides[1]];
  const against = opponent
    ? ` against ${isDefence(aim) ? '' : `${opponent.name}'s `}${opponent.score}`
    : threshold === THRESHOLD
      ? ''
      : ` against ${threshold}`;
  // In an attack the boon is the second hit.
  const lore =
    outcome === 'boon' && aim.kind !== 'strike' && actor.lore.length
      ? ` ★ ${actor.lore.join(' ★ ')}`
      : '';
  return {
    lead: [about, ownSides({ sides, aim }).map(poolInWords).join(' against ')]
      .filter(Boolean)
      .join(' · '),
    text: `${actor.name} ${VERDICTS[outcome]}: ${actor.score}${against}.${lore}`,
    dice: sides.flatMap(({ pool, faces }) => faces.flatMap((rolled) => diceShown(pool, rolled))),
  };
}

export const story: Partial<ByType<MatrixEvent, [], StoryLine | undefined>> = {
  told: (told) => ('fact' in told ? worded(told) : { kind: told.kind, text: told.text }),
  charactersMade({ characters, player }) {
    const names = listed(characters.map(({ name }) => name));
    return {
      kind: 'note',
      text: player && player !== names ? `${player} plays ${names}.` : `Enter ${names}.`,
    };
  },
  characterRemoved: ({ name }) => ({ kind: 'override', text: `The narrator removes ${name}.` }),
  rollMade: ({ result }) => ({ kind: 'action', ...reading(result) }),
  rollReread({ result }) {
    const line = reading(result);
    const how = result.overruled ? 'overrules the dice' : 'reads the dice again';
    return { ...line, kind: 'override', text: `The narrator ${how}. ${line.text}` };
  },
  rollVoided: ({ names }) => ({
    kind: 'override',
    text: `The narrator voids the roll for ${listed(names)}, and all that came of it.`,
  }),
  mixedResultChosen: ({ name, choice }) => ({
    kind: 'result',
    text: `${name}: ${MIXED_RESULTS[choice].toLowerCase()}.`,
  }),
  wounded: ({ wounding: { name, number }, cells: { picked, drawn } }) => ({
    kind: 'result',
    lead: [
      picked.length && `Picked: ${picked.join(' · ')}`,
      drawn.length && `Drawn: ${drawn.join(' · ')}`,
    ]
      .filter(Boolean)
      .join('\n'),
    text: `${name} takes wound ${number}.`,
    recap: 'wounds',
  }),
  fightStarted: () => ({ kind: 'heading', text: 'A fight begins' }),
  roundStarted: ({ round }) => ({ kind: 'heading', text: `Round ${round}` }),
  fightEnded: ({ ending }) => ({
    kind: 'result',
    text: endingTold('The fight', ending),
    recap: 'contests',
  }),
};
