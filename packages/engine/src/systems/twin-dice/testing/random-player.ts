import { settingFor, SHIPPED } from '#setting';
import { characterIn, ROLES } from '../../../cast/state.ts';
import type { SeededRandom } from '../../../dice/seeded-random.ts';
import { known } from '../../../kernel/refusal.ts';
import { controllerOf } from '../../../kernel/state.ts';
import { NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { RandomPlayer } from '../../../testing/random-moves.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import { ACTIONS, APPROACHES, DICE, FATES, INTENTS, KINDS, twin } from '../character/character.ts';
import type { AttemptTable } from '../character/character.ts';
import { HARM } from '../checks/outcomes.ts';
import { ACTIVITIES, TOPICS } from '../downtime/kinds.ts';
import { currentEntry, fightersNow, onTheirFeet } from '../fight/queries.ts';
import { npcOf, type TwinDicePart } from '../setting.ts';
import type { TwinDice, TwinDiceView } from '../state.ts';

const fantasy = settingFor<TwinDicePart>('twin-dice', SHIPPED.fantasy);
export const NPCS = fantasy.part.bestiary.flatMap(({ foes }) =>
  foes.map((foe) => npcOf(fantasy, foe)),
);
/** The row that only the twin's table has. */
const TWIN_ROW = 'a hidden sting';

function someTerms(chance: SeededRandom, mayAddDice: boolean) {
  const count = mayAddDice ? chance.between(2, 6) : 2;
  const actionDice = chance.between(0, count);
  const pair = { action: chance.pick(ACTIONS), approach: chance.pick(APPROACHES) };
  return { ...pair, actionDice, approachDice: count - actionDice, harder: chance.oneIn(2) };
}

const someDice = (chance: SeededRandom) => twin(() => chance.pick(DICE));

function someReading({ play }: TwinDiceView, chance: SeededRandom): AnyCommand {
  const combat = known(play.fight);
  if (chance.oneIn(6)) return { type: 'preventAttempt', reason: 'The floor gives way' };
  if (chance.oneIn(2)) return { type: 'readAttempt', confirmed: true };
  const { least, most } = HARM[known(currentEntry(combat)).outcome];
  const total = chance.between(least, most);
  const wounds = chance.between(0, total);
  const target = chance.pick(fightersNow(play)).id;
  return { type: 'readAttempt', target, wounds, stress: total - wounds, confirmed: true };
}

export const randomPlayer: RandomPlayer<TwinDice> = {
  answer(view, prompt, chance) {
    const { play } = view;
    switch (prompt.kind) {
      case 'declare': {
        if (chance.oneIn(8)) return { type: 'sitOut' };
        const target = chance.pick(fightersNow(play)).id;
        const terms = someTerms(chance, false);
        return { type: 'declareAttempt', terms, intent: chance.pick(INTENTS), target };
      }
      case 'accept':
        return { type: 'acceptDeclarations' };
      case 'read':
        return someReading(view, chance);
      case 'roundOver': {
        const foe = fightersNow(view.play).find(({ role }) => role === 'foe');
        return foe && chance.oneIn(6)
          ? { type: 'giveUp', characters: [foe.id], how: 'flight' }
          : { type: 'nextRound' };
      }
    }
    if (chance.oneIn(4)) return { type: 'declineRequest' };
    if (prompt.kind === 'proposal')
      return { type: 'acceptProposal', ...(chance.oneIn(2) && { text: 'But she lies.' }) };
    if (prompt.kind === 'attempt')
      return chance.oneIn(4)
        ? { type: 'allowAttempt' }
        : { type: 'confirmAttempt', terms: someTerms(chance, true) };
    const { who } = known(play.requests.find(({ id }) => id === prompt.request));
    const { scratched } = characterIn(play, who.id);
    const restore = twin((kind) => scratched[kind].filter(() => chance.oneIn(2)));
    return { type: 'approveActivity', restore, change: null };
  },

  proceed({ play, campaign }, chance): Sent {
    const able = onTheirFeet(play);
    if (able.length < 4) {
      const seats = Object.keys(campaign.seats).filter(
        (seat) => Object.values(campaign.players).filter((player) => player === seat).length < 8,
      );
      return chance.oneIn(2)
        ? [NARRATOR, { type: 'addNpcs', ...chance.pick(NPCS), count: chance.between(1, 2) }]
        : [
            chance.pick(seats),
            chance.oneIn(4) && !campaign.setting
              ? { type: 'takeReadyMade', name: 'Maud', readyMade: 'poacher' }
              : { type: 'makeCharacter', name: 'Maud', dice: someDice(chance) },
          ];
    }
    const character = chance.pick(able).id;
    const seat = controllerOf(campaign, character);
    if (play.downtime) {
      return chance.pick<Sent>([
        [NARRATOR, { type: 'endDowntime' }],
        [seat, { type: 'propose', character, topic: chance.pick(TOPICS) }],
        [seat, { type: 'planActivity', character, activity: chance.pick(ACTIVITIES) }],
      ]);
    }
    const terms = chance.oneIn(3) ? null : someTerms(chance, false);
    return chance.pick<Sent>([
      [NARRATOR, { type: 'startFight', characters: able.slice(0, 6).map(({ id }) => id) }],
      [NARRATOR, { type: 'startDowntime', count: 2, unit: 'week' }],
      [seat, { type: 'suggestAttempt', character, terms }],
    ]);
  },

  aside({ play, campaign, undos }, chance): Sent {
    const anyOf = (things: { id: string }[]) => chance.pick([...things, { id: 'x0' }]).id;
    const character = anyOf(Object.values(play.characters));
    const seat = controllerOf(campaign, character);
    const attempt = anyOf(play.ledger.slice(-12));
    const terms = someTerms(chance, true);
    const change = { kind: chance.pick(KINDS), sides: chance.pick(DICE) };
    const edit = chance.pick([
      { dice: someDice(chance) },
      { fate: chance.oneIn(2) ? null : chance.pick(FATES) },
      { role: chance.pick(ROLES), harmLimit: chance.oneIn(2) ? null : 2 },
      { scratched: twin(() => [chance.between(1, 3), chance.between(4, 12)]) },
      { rows: chance.pick(NPCS).rows },
    ]);
    if (chance.oneIn(4)) {
      return chance.pick<Sent>([
        [seat, { type: 'withdrawDeclaration', character }],
        [seat, { type: 'withdrawRequest', request: anyOf(play.requests) }],
        [
          seat,
          {
            type: 'editCharacters',
            characters: [character],
            edits: { name: 'Odo', notes: ['Rope'] },
          },
        ],
        [seat, { type: 'suggestAttempt', character, words: 'I leap the gap' }],
        [seat, { type: 'planActivity', character, activity: 'train', change }],
      ]);
    }
    const declaring = `${undos}.${play.fight?.id}.${play.fight?.round}.${character}`;
    return [
      NARRATOR,
      chance.pick<AnyCommand>([
        { type: 'addNpcs', ...chance.pick(NPCS), ...(chance.oneIn(3) && { rows: undefined }) },
        { type: 'editCharacters', characters: [character], edits: edit },
        { type: 'removeCharacters', characters: [character] },
        { type: 'callAttempts', characters: [character], terms },
        { type: 'giveHarm', character, wounds: chance.between(0, 3), stress: 1, confirmed: true },

        { type: 'rereadResult', result: attempt, ...(chance.oneIn(2) && { action: terms.action }) },
        { type: 'voidResult', result: attempt },
        { type: 'amendDeclaration', character, terms, intent: 'defend' },
        { type: 'skipUndeclared', prompt: declaring },
        { type: chance.pick(['joinFight', 'leaveFight']), character },
        { type: 'setPlayersRollAtOnce', on: chance.oneIn(3) },
        { type: 'endFight' },
        { type: 'endFight' },
      ]),
    ];
  },

  twin(_, [, command], chance) {
    const { rows } = (command.edits ?? command) as { rows?: AttemptTable };
    if (!rows) return null;
    const kind = chance.pick(KINDS);
    const swapped = {
      name: TWIN_ROW,
      from: 2,
      to: 4,
      ...(kind === 'action' && { intent: 'stress' }),
    };
    const other = { ...rows, [kind]: [...rows[kind].slice(0, -1), swapped] };
    return {
      command: {
        type: command.type,
        ...(command.edits ? { edits: { rows: other } } : { rows: other }),
      },
      entitled: [NARRATOR],
    };
  },

  // Using any other row must give nothing away. T8 follows from an NPC's own ranges.
  reveals: ({ events }) =>
    events.some(([, event]) =>
      event.type === 'rowsShown'
        ? KINDS.some((kind) => event.rows[kind]?.name === TWIN_ROW)
        : (event.type === 'characterFell' && event.fate !== 'dropped') ||
          ('effects' in event && event.effects.some(({ field }) => field === 'fate')),
    ),
};
