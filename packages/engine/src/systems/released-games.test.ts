import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { Game } from '../testing/game.ts';
import { comparedPrompts, digestOf, positionOf, todaysCommand } from '../testing/released-games.ts';
import { systems } from './registry.ts';

const file = new URL('../../vectors/games-0.2.0.json.br', import.meta.url);
const games = JSON.parse(brotliDecompressSync(readFileSync(file)));

it.each(games)(
  '$system game $seed, recorded on 0.2.0, comes out the same',
  ({ system, seed, moves }) => {
    // In 0.2.0 the server rolled for every character that the narrator ran, and players armed themselves.
    const rules = {
      ...systems.find(({ id }) => id === system),
      hasOwnDice: () => false,
      needsNod: () => false,
    };
    const game = new Game(rules, ['Wren', 'Bram', 'Ilse'], seed);
    expect(moves.length).toBeGreaterThan(10);
    for (const [actor, { prompt, ...command }, digest] of moves) {
      const id = comparedPrompts(game.prompts)[prompt]?.id ?? prompt;
      const answering = id && { prompt: id };
      const { seq } = game.send(actor, { ...todaysCommand(command), ...answering });
      expect(digestOf(positionOf(game)), `commit ${seq}, ${command.type}`).toBe(digest);
    }
  },
);
