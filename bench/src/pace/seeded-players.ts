// Four players and a narrator who runs six foes by hand, all deciding by a seed and on default settings.
import { readFileSync } from 'node:fs';
import { castOf, known, type CharacterId, type Prompt } from '@riposte/engine';
import {
  BARE_HANDS,
  followersOf,
  isStanding,
  partyOf,
  sitsOut,
  topLink,
  weaponsOf,
} from '@riposte/engine/systems/contests';
import type {
  Contests,
  ContestsCommand,
  ContestsView,
  Move,
} from '@riposte/engine/systems/contests';
import { Game, NARRATOR, type SeededRandom } from '@riposte/engine/testing';
import { contests } from '../../../packages/engine/src/systems/contests/system.ts';
import type { Gesture } from './gestures.ts';

const EXAMPLE = new URL('../../../examples/encounter-contests.json', import.meta.url);
const { sheets } = JSON.parse(readFileSync(EXAMPLE, 'utf8')) as {
  sheets: { name: string; kind: string; pilot?: object }[];
};

/** The example encounter at its first turn, with a player in each of `s1` to `s4` and no autopilot. */
export function exampleFight(seed: number): Game<Contests> {
  const heroes = sheets.filter(({ kind }) => kind === 'player').map(({ name }) => name);
  const game = new Game(contests, heroes, seed);
  game.send(NARRATOR, {
    type: 'bringInSheets',
    sheets: sheets.map(({ pilot, ...sheet }) => sheet),
  });
  const cast = castOf(game.play);
  for (const { id, name } of cast.filter(({ role }) => role === 'player'))
    game.send(NARRATOR, {
      type: 'handCharacter',
      character: id,
      seat: `s${heroes.indexOf(name) + 1}`,
    });
  game.send(NARRATOR, { ...known(contests.fights?.opening?.(cast, game.play)) });
  return game;
}

/** "Now and then" is one time in this many. */
const NOW_AND_THEN = 5;
const DODGE: Move = { kind: 'preset', preset: 'dodge' };

function attackOf({ play, setup }: ContestsView, id: CharacterId): Move {
  const carried = weaponsOf(setup.weapons, known(play.characters[id]));
  return { kind: 'attack', weapon: carried.find(({ id }) => id !== BARE_HANDS)?.id ?? BARE_HANDS };
}

/**
 * What a seeded person does about a prompt, and how they say so on the screen. Without
 * `shortcuts`, nobody sits a round out, and the narrator moves each foe alone.
 */
export function seededAnswer(
  view: ContestsView,
  asked: Prompt<Contests>,
  chance: SeededRandom,
  shortcuts = true,
): [Gesture, ContestsCommand] {
  const contest = known(view.play.fight);
  const [prompt, isNarrator] = [asked.id, asked.seat === view.campaign.narrator];
  switch (asked.kind) {
    case 'turn': {
      const { character } = asked;
      const target = chance.pick(
        Object.keys(contest.fighters).filter(
          (id) => isStanding(view.play, id) && partyOf(contest, id) !== partyOf(contest, character),
        ),
      );
      const act = { type: 'act', prompt, move: attackOf(view, character), target } as const;
      if (!isNarrator) return ['moveAndTarget', act];
      const also = shortcuts ? followersOf(view, contest, character).alike : [];
      return chance.oneIn(NOW_AND_THEN)
        ? ['moveAndTarget', { ...act, move: { kind: 'preset', preset: 'taunt' }, also }]
        : ['usualMove', { ...act, also }];
    }
    case 'window': {
      const answer = { type: 'answerWindow', prompt } as const;
      const target = asked.characters.find((id) => id === topLink(contest).target?.id);
      const claim = target ?? (chance.oneIn(NOW_AND_THEN) && chance.pick(asked.characters));
      if (!claim)
        return shortcuts && !sitsOut(contest, asked.seat)
          ? ['notThisRound', { ...answer, claim: null, sitOut: true }]
          : ['letItHappen', { ...answer, claim: null }];
      const move = chance.oneIn(2) ? DODGE : attackOf(view, claim);
      const stepIn = claim === asked.characters[0] ? 'stepIn' : 'stepInWithAnother';
      return [target ? 'defend' : stepIn, { ...answer, claim, move }];
    }
    case 'bid': {
      const amount = chance.between(0, Math.min(4, asked.most));
      return [isNarrator ? 'narratorsBid' : 'playersBid', { type: 'sealBid', prompt, amount }];
    }
    default:
      throw new Error(`These players are never asked for a ${asked.kind}.`);
  }
}
