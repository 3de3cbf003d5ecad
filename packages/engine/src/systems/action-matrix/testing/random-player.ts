import { known } from '#kernel';
import { settingAt } from '#setting';
import { characterIn } from '../../../cast/state.ts';
import type { SeededRandom } from '../../../dice/seeded-random.ts';
import { fightersIn, fightOf } from '../../../fight/state.ts';
import { controllerOf } from '../../../kernel/state.ts';
import { NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { RandomPlayer } from '../../../testing/random-moves.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import { nextWound, unmarkedCells } from '../character/character.ts';
import { cellAt, CELLS, dealt, DICE, SAVES } from '../character/matrix.ts';
import { MIXED_RESULTS, OUTCOMES } from '../checks/outcomes.ts';
import { LABELS } from '../lore/labels.ts';
import { opponentsOf } from '../queries.ts';
import { dealOf, FANTASY, type MatrixPart } from '../setting.ts';
import { ARRAYS, healingRows, NO_COMBAT, PARTS } from '../setup.ts';
import type { ActionMatrix, MatrixView } from '../state.ts';

const anyTest = (chance: SeededRandom) =>
  chance.oneIn(3) ? { save: chance.pick(SAVES) } : { cell: chance.pick(CELLS) };
const anyId = (things: { id: string }[], chance: SeededRandom) =>
  things.length ? chance.pick(things).id : 'x0';
const anyReadyMade = (state: MatrixView, chance: SeededRandom) => ({
  type: 'takeReadyMade',
  name: 'Pip',
  readyMade: chance.pick(
    Object.keys(settingAt<MatrixPart>({ system: { id: 'action-matrix' }, state }).part.readyMade),
  ),
});

function narratorsAside({ play, campaign }: MatrixView, chance: SeededRandom): AnyCommand {
  const cast = Object.values(play.characters);
  const [character, other] = [anyId(cast, chance), anyId(cast, chance)];
  const result = anyId(play.ledger.slice(-5), chance);
  const standing = cast.filter(({ out }) => !out).map(({ id }) => id);
  return chance.pick<AnyCommand>([
    { type: 'addQuickNpcs', name: 'Guard', dice: [6], toughness: chance.pick([1, 3]) },
    {
      type: 'callRoll',
      characters: [character],
      test: anyTest(chance),
      dire: chance.oneIn(2),
      bonus: [4],
    },
    {
      type: 'callOpposedRoll',
      actor: { character, test: anyTest(chance) },
      opponent: { character: other, test: anyTest(chance), disadvantage: true },
    },
    { type: 'startFight', characters: standing },
    { type: 'startFight', characters: standing },
    { type: 'endFight' },
    { type: chance.pick(['joinFight', 'leaveFight']), character },
    { type: 'wound', character },
    { type: 'wound', character, choice: chance.pick(['all', 'half', 'none']) },
    { type: 'threaten', character },
    chance.oneIn(2) ? { type: 'healWound', character } : { type: 'rest' },
    { type: 'voidResult', result },
    { type: 'voidResult', result },
    { type: 'rereadResult', result, threshold: chance.between(2, 9), disadvantage: [false] },
    { type: 'rereadResult', result, outcome: chance.pick(OUTCOMES) },
    { type: 'dismiss', task: anyId(play.tasks, chance) },
    { type: 'confirmConsequences', tasks: play.tasks.map(({ id }) => id) },
    { type: 'award', characters: [character], point: chance.pick(['starPoints', 'gold']) },
    {
      type: 'editCharacters',
      characters: [character],
      edits: { out: chance.oneIn(4), starPoints: 2 },
    },
    { type: 'removeCharacters', characters: [character] },
    { type: 'clearDetail', entry: anyId(campaign.journal, chance) },
    { type: 'removeEntry', entry: anyId(campaign.journal, chance) },
    {
      type: 'changeSettings',
      changes: chance.pick<object>([
        { array: chance.pick(Object.values(ARRAYS)) },
        chance.pick([NO_COMBAT, { actions: FANTASY.actions, attacks: [0, 3], heals: [2] }]),
        { gentleFights: chance.oneIn(3) },
        { [chance.pick(PARTS)]: !chance.oneIn(3) },
      ]),
    },
  ]);
}

function playersAside(view: MatrixView, chance: SeededRandom): Sent {
  const { play, campaign, setup } = view;
  const cast = Object.values(play.characters);
  if (cast.length < 3)
    return [chance.pick(Object.keys(campaign.seats)), anyReadyMade(view, chance)];
  const { id: character, kit } = chance.pick(cast);
  const [other, item] = [anyId(cast, chance), anyId(kit, chance)];
  const payment = { character, asProposal: chance.oneIn(2) };
  const command = chance.pick<AnyCommand>([
    { type: 'makeRoll', character, test: anyTest(chance), items: [item] },
    {
      type: 'makeRoll',
      character,
      test: anyTest(chance),
      point: chance.pick(['starPoints', 'gold']),
    },
    {
      type: 'makeRoll',
      character,
      test: { cell: cellAt(healingRows(setup)[0] ?? 0, 1) },
      patient: other,
    },
    { type: 'makeRoll', character, test: anyTest(chance), target: other },
    {
      type: 'addTruth',
      label: chance.pick(LABELS),
      title: 'Soaked',
      about: chance.pick([other, campaign.scene?.id ?? other]),
      ...payment,
    },
    { type: 'promoteDetail', entry: anyId(campaign.journal, chance), ...payment },
    { type: 'craftSpell', character },
    {
      type: 'saveItem',
      character,
      fields: { kind: 'gear', name: 'Rope', die: chance.pick(DICE), uses: 1 },
    },
    { type: chance.pick(['useGear', 'removeItem']), character, item },
    {
      type: 'editCharacters',
      characters: [character],
      edits: { name: 'Maud', lore: ['Born in a storm'] },
    },
    {
      type: 'makeCharacter',
      name: 'Odo',
      matrix: dealt(setup.array, dealOf(known(FANTASY.readyMade.witch))),
    },
  ]);
  return [controllerOf(campaign, character), command];
}

export const randomPlayer: RandomPlayer<ActionMatrix> = {
  answer({ play }, prompt, chance) {
    switch (prompt.kind) {
      case 'call': {
        const mayDecline = ['craft', 'extraSave'].includes(prompt.task.aim.kind);
        return { type: mayDecline && chance.oneIn(5) ? 'declineCall' : 'answerCall' };
      }
      case 'mixed':
        return { type: 'chooseMixedResult', choice: chance.pick(Object.keys(MIXED_RESULTS)) };
      case 'cells': {
        const character = characterIn(play, prompt.task.character);
        const cells = unmarkedCells(character).slice(
          0,
          nextWound(character, prompt.task.choice).picks,
        );
        return chance.oneIn(4) ? { type: 'drawCells' } : { type: 'pickCells', cells };
      }
      case 'consequence':
        return {
          type: 'confirmConsequence',
          ...(chance.oneIn(4) && { hits: chance.between(0, 5) }),
        };
      case 'craftPlan':
        return { type: 'planSpell', steps: CELLS.slice(0, chance.between(1, 5)) };
      case 'crafted':
        return { type: 'learnSpell', name: 'Glimmer' };
      case 'proposal':
        return { type: 'acceptProposal' };
      case 'sweep':
        return {
          type: 'sortDetails',
          promote: prompt.task.entries.slice(0, 1),
          clear: prompt.task.entries.slice(2),
        };
      case 'turn': {
        const target = opponentsOf(play, characterIn(play, prompt.character))[0]?.id;
        const test = { cell: chance.pick(CELLS) };
        return chance.oneIn(5) ? { type: 'passTurn' } : { type: 'act', test, target };
      }
      case 'foes': {
        const { acted } = fightOf(play);
        const foe = fightersIn(play).find(
          ({ id, role, out }) => role === 'foe' && !out && !acted.includes(id),
        );
        const targets = foe
          ? opponentsOf(play, foe)
              .slice(0, 2)
              .map(({ id }) => id)
          : [];
        if (foe && chance.oneIn(12)) return { type: 'giveUp', characters: [foe.id], how: 'yield' };
        if (targets.length && chance.oneIn(3)) return { type: 'attackWithAll', save: 'physical' };
        if (foe && targets.length)
          return {
            type: 'attack',
            attacker: foe.id,
            targets,
            save: 'reflexes',
            dire: chance.oneIn(8),
          };
        return { type: 'endRound' };
      }
    }
  },

  proceed(view, chance) {
    const { play, campaign } = view;
    const standing = Object.values(play.characters).filter(({ out }) => !out);
    if (standing.length < 2) return [NARRATOR, anyReadyMade(view, chance)];
    const { id } = chance.pick(standing);
    const test = { cell: chance.pick(CELLS) };
    return chance.oneIn(2)
      ? [controllerOf(campaign, id), { type: 'makeRoll', character: id, test }]
      : [NARRATOR, { type: 'callRoll', characters: [id], test }];
  },

  aside: (view, chance) =>
    chance.oneIn(3) ? playersAside(view, chance) : [NARRATOR, narratorsAside(view, chance)],
  twin: () => null,
  reveals: () => false,
};
