import { controllerOf } from '../../../campaign/state.ts';
import { known } from '../../../kernel/refusal.ts';
import type { Chance } from '../../../testing/chance.ts';
import { NARRATOR, type AnyCommand } from '../../../testing/game.ts';
import type { Sent } from '../../../testing/shared-moves.ts';
import type { RandomPlayer } from '../../../testing/suite.ts';
import {
  AID,
  ARRAYS,
  cellAt,
  CELLS,
  dealt,
  DICE,
  GENRES,
  LABELS,
  MIXED_RESULTS,
  nextWound,
  opponentsOf,
  OUTCOMES,
  PARTS,
  READY_MADE,
  SAVES,
  characterIn,
  unmarkedCells,
} from '../index.ts';
import type { ActionMatrix, MatrixView } from '../index.ts';

const anyTest = (chance: Chance) =>
  chance.oneIn(3) ? { save: chance.pick(SAVES) } : { cell: chance.pick(CELLS) };
const anyId = (things: { id: string }[], chance: Chance) =>
  things.length ? chance.pick(things).id : 'x0';
const anyReadyMade = (chance: Chance) => ({
  type: 'takeReadyMade',
  name: 'Pip',
  readyMade: chance.pick(Object.keys(READY_MADE)),
});

function narratorsAside({ play, campaign }: MatrixView, chance: Chance): AnyCommand {
  const cast = Object.values(play.characters);
  const [character, other] = [anyId(cast, chance), anyId(cast, chance)];
  const result = anyId(play.results.slice(-3), chance);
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
    { type: 'setFighting', character, fighting: chance.oneIn(2) },
    { type: 'wound', character },
    { type: 'wound', character, choice: chance.pick(['all', 'half', 'none']) },
    { type: 'threaten', character },
    chance.oneIn(2) ? { type: 'healWound', character } : { type: 'rest' },
    { type: 'voidRoll', result },
    { type: 'voidRoll', result },
    { type: 'rereadRoll', result, threshold: chance.between(2, 9), disadvantage: [false] },
    { type: 'rereadRoll', result, outcome: chance.pick(OUTCOMES) },
    { type: 'dismiss', matter: anyId(play.matters, chance) },
    { type: 'confirmConsequences', matters: play.matters.map(({ id }) => id) },
    { type: 'award', characters: [character], point: chance.pick(['starPoints', 'gold']) },
    { type: 'editSheet', character, edits: { out: chance.oneIn(4), starPoints: 2 } },
    { type: 'removeCharacters', characters: [character] },
    { type: 'clearDetail', entry: anyId(campaign.journal, chance) },
    { type: 'removeEntry', entry: anyId(campaign.journal, chance) },
    {
      type: 'changeSettings',
      changes: chance.pick<object>([
        { array: chance.pick(Object.values(ARRAYS)) },
        chance.pick(Object.values(GENRES)),
        { gentleFights: chance.oneIn(3) },
        { [chance.pick(PARTS)]: !chance.oneIn(3) },
      ]),
    },
  ]);
}

function playersAside({ play, campaign, setup }: MatrixView, chance: Chance): Sent {
  const cast = Object.values(play.characters);
  if (cast.length < 3) return [chance.pick(Object.keys(campaign.seats)), anyReadyMade(chance)];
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
    { type: 'makeRoll', character, test: { cell: cellAt(AID, 1) }, patient: other },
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
    { type: 'describeCharacter', character, name: 'Maud', lore: ['Born in a storm'] },
    { type: 'makeCharacter', name: 'Odo', matrix: dealt(setup.array, READY_MADE.witch.deal) },
  ]);
  return [controllerOf(campaign, character), command];
}

export const randomPlayer: RandomPlayer<ActionMatrix> = {
  answer({ play }, prompt, chance) {
    switch (prompt.kind) {
      case 'call': {
        const mayDecline = ['craft', 'extraSave'].includes(prompt.matter.aim.kind);
        return { type: mayDecline && chance.oneIn(5) ? 'declineCall' : 'answerCall' };
      }
      case 'mixed':
        return { type: 'chooseMixedResult', choice: chance.pick(Object.keys(MIXED_RESULTS)) };
      case 'cells': {
        const character = characterIn(play, prompt.matter.character);
        const cells = unmarkedCells(character).slice(
          0,
          nextWound(character, prompt.matter.choice).picks,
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
          promote: prompt.matter.entries.slice(0, 1),
          clear: prompt.matter.entries.slice(2),
        };
      case 'turn': {
        const target = opponentsOf(play, characterIn(play, prompt.character))[0]?.id;
        const test = { cell: chance.pick(CELLS) };
        return chance.oneIn(5) ? { type: 'passTurn' } : { type: 'act', test, target };
      }
      case 'foes': {
        const { acted, fighters } = known(play.fight);
        const foe = fighters
          .map((id) => characterIn(play, id))
          .find(({ id, role, out }) => role === 'foe' && !out && !acted.includes(id));
        const targets = foe
          ? opponentsOf(play, foe)
              .slice(0, 2)
              .map(({ id }) => id)
          : [];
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

  proceed({ play, campaign }, chance) {
    const standing = Object.values(play.characters).filter(({ out }) => !out);
    if (standing.length < 2) return [NARRATOR, anyReadyMade(chance)];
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
