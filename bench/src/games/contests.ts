import { idsOf, known, promptsOf, type SystemView } from '@riposte/engine';
import {
  contestsView,
  isDown,
  isStanding,
  partyOf,
  runningContest,
  topLink,
  weaponsOf,
} from '@riposte/engine/systems/contests';
import type { ContestsView } from '@riposte/engine/systems/contests';
import type { SeededRandom } from '@riposte/engine/testing';
import { READY_MADE } from '../ready-made.ts';
import { FOES, playersAt, type Game, type Move } from './game.ts';

function startAnew({ play, campaign }: ContestsView): Move {
  const cast = Object.values(play.characters);
  // A rest leaves fallen foes down.
  const fallen = cast.filter((one) => one.role === 'foe' && isDown(one));
  if (fallen.length)
    return [
      campaign.narrator,
      { type: 'editCharacters', characters: idsOf(fallen), edits: { health: 1 } },
    ];
  const wasRaised = cast.some(({ role, health }) => role === 'foe' && health === 1);
  if (wasRaised || cast.some(isDown)) return [campaign.narrator, { type: 'rest' }];
  const parties = ['player', 'foe'].map((name) => ({
    name,
    members: cast.filter(({ role }) => role === name).map(({ id }) => id),
  }));
  return [campaign.narrator, { type: 'startContest', kind: 'fight', parties }];
}

/** The next move of a plain, legal fight: attack, the target dodges if it can, and both bid a little. */
function nextMove(view: ContestsView, chance: SeededRandom): Move {
  const contest = runningContest(view.play);
  if (!contest) return startAnew(view);
  const asked = known(promptsOf(contestsView, view).find(({ optional }) => !optional));
  const { seat, id: prompt } = asked;
  switch (asked.kind) {
    case 'turn': {
      const rivals = Object.keys(contest.fighters).filter(
        (id) =>
          partyOf(contest, id) !== partyOf(contest, asked.character) && isStanding(view.play, id),
      );
      const target = rivals.find((id) => contest.ready.includes(id)) ?? chance.pick(rivals);
      const weapon = known(
        weaponsOf(view.setup.weapons, known(view.play.characters[asked.character]))[0],
      ).id;
      return [seat, { type: 'act', prompt, move: { kind: 'attack', weapon }, target }];
    }
    case 'window':
      return [
        seat,
        {
          type: 'answerWindow',
          prompt,
          claim: asked.characters.find((id) => id === topLink(contest).target?.id) ?? null,
        },
      ];
    case 'claim':
      return [seat, { type: 'act', prompt, move: { kind: 'preset', preset: 'dodge' } }];
    case 'bid':
      return [
        seat,
        { type: 'sealBid', prompt, amount: chance.between(0, Math.min(4, asked.most)) },
      ];
    default:
      throw new Error(`This fight never asks for a ${asked.kind}.`);
  }
}

function opening(view: ContestsView, chance: SeededRandom): Move[] {
  const { narrator } = view.campaign;
  const { attributes, weapons, armour } = READY_MADE.bulwark;
  return [
    ...playersAt(view).flatMap(({ id, name }): Move[] => [
      [id, { type: 'takeReadyMade', name, readyMade: chance.pick(Object.keys(READY_MADE)) }],
      // The published figures are for this mix of commands, in which everyone answers every window.
      [id, { type: 'setAskLevel', level: 'always' }],
    ]),
    [narrator, { type: 'addNpcs', name: 'Smuggler', count: FOES, attributes, weapons, armour }],
    // The clock runs, but must not answer for a table that is waiting its turn in the benchmark.
    [narrator, { type: 'setWindowSeconds', seconds: 300 }],
  ];
}

export const contestsGame = (chance: SeededRandom): Game => ({
  id: 'contests',
  rules: contestsView as unknown as SystemView,
  opening: (view) => opening(view as ContestsView, chance),
  nextMove: (view) => nextMove(view as ContestsView, chance),
});
