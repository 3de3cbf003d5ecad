// What the ledger promises, checked in seeded random games.
import { expect } from 'vitest';
import type { CharacterOf } from '../campaign/actors.ts';
import { castOf } from '../cast/state.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { isSame } from '../kernel/copies.ts';
import type { Commit } from '../kernel/events.ts';
import { idsOf } from '../kernel/lists.ts';
import { known } from '../kernel/refusal.ts';
import type { Shapes, SharedPlay } from '../kernel/state.ts';
import type { System } from '../kernel/system.ts';
import { entryIn } from '../ledger/state.ts';
import { Game, NARRATOR } from './game.ts';
import { expectSame } from './random-game.ts';
import { randomMove, type RandomPlayer } from './random-moves.ts';

const [GAMES, STEPS] = [12, 400];

function* randomGames<S extends Shapes>(system: System<S>) {
  for (let seed = 1; seed <= GAMES; seed++)
    yield [
      new Game(system, ['Wren', 'Bram', 'Ilse'], seed),
      new SeededRandom(-seed),
      `seed ${seed}`,
    ] as const;
}

const sheetsIn = (play: SharedPlay) =>
  Object.fromEntries(
    [...castOf(play), ...play.removed.map(({ character }) => character)].map(
      ({ name, ...sheet }) => [sheet.id, sheet],
    ),
  );

const standingIn = ({ ledger }: SharedPlay) => idsOf(ledger.filter((entry) => !entry.void));

/** Whether play has gone on by itself, as when a foe who is back on their feet rolls. */
const wentOn = ({ events }: Commit) =>
  events.some(([, { type }]) => type === 'diceDrawn' || type === 'linkSettled');

export function checkVoidingAndRestoring<S extends Shapes>(
  system: System<S>,
  player: RandomPlayer<S>,
): void {
  let [checked, withEffects, earlier] = [0, 0, 0];
  for (const [game, chance, where] of randomGames(system)) {
    for (let step = 0; step < STEPS; step++) {
      game.attempt(...randomMove(system, player, game.state, chance)[0]);
      const before = game.state;
      const candidates = standingIn(before.play);
      // Real dice that are still to come in are called off with their result.
      if (!candidates.length || before.rolls.length) continue;

      const result = chance.oneIn(3) ? known(candidates.at(-1)) : chance.pick(candidates);
      const voiding = game.send(NARRATOR, { type: 'voidResult', result });
      const voided = game.play;
      expect(standingIn(voided), where).not.toContain(result);
      const restoring = game.attempt(NARRATOR, { type: 'rereadResult', result });
      if (!restoring.ok)
        expect(restoring.refusal.message, where).toMatch(/asked for again|never came to a result/);
      else if (!wentOn(voiding) && !wentOn(restoring.commit)) {
        const what = `${where}, commit ${before.seq}, ${JSON.stringify(entryIn(before.play, result))}`;
        expectSame(sheetsIn(game.play), sheetsIn(before.play), what);
        expectSame(standingIn(game.play), candidates, what);
        for (const [id, { from, ...fighter }] of Object.entries(before.play.fight?.fighters ?? {}))
          expect(game.play.fight?.fighters[id], what).toMatchObject(fighter);
        checked += 1;
        withEffects += Number(!isSame(sheetsIn(voided), sheetsIn(before.play)));
        earlier += Number(candidates.indexOf(result) < candidates.length - 10);
      }
      game.state = before;
    }
  }
  expect(Math.min(checked, withEffects, earlier)).toBeGreaterThan(50);
}

/** Harm that is no result, and a new scene, which closes the ledger. */
const BY_HAND = [
  'editCharacters',
  'wound',
  'threaten',
  'bringInSheets',
  'revealReserve',
  'startScene',
  'showScene',
];

export function checkVoidingAll<S extends Shapes>(
  system: System<S>,
  player: RandomPlayer<S>,
): void {
  const hurtIn = (play: S['play']) =>
    [...castOf(play), ...play.removed.map(({ character }) => character as CharacterOf<S>)].filter(
      (one) => system.fights?.harmOf(one) || system.isOut(one),
    );
  let hurt = 0;
  for (const [game, chance, where] of randomGames(system)) {
    for (let step = 0; step < STEPS; step++) {
      const [[actor, command]] = randomMove(system, player, game.state, chance);
      if (!BY_HAND.includes(command.type)) game.attempt(actor, command);
    }
    hurt += hurtIn(game.play).length;
    for (let left; (left = standingIn(game.play)).length;)
      game.send(NARRATOR, { type: 'voidResult', result: chance.pick(left) });
    expect(hurtIn(game.play), where).toEqual([]);
  }
  expect(hurt).toBeGreaterThan(5);
}
