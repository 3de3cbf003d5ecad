import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { Game } from '../testing/game.ts';
import { comparedPrompts, digestOf, positionOf, todaysCommand } from '../testing/released-games.ts';
import { systems } from './registry.ts';

const file = new URL('../../vectors/games-0.2.0.json.br', import.meta.url);
const games = JSON.parse(brotliDecompressSync(readFileSync(file)));

/** These go on to a friend's harmless action on a character of the narrator's, who is no longer asked about it. */
const MOVES_COMPARED = { 'contests 9': 279, 'contests 12': 99 };

/** That was the default in 0.2.0. */
function askPlayersAlways({ state }) {
  const players = Object.keys(state.campaign.seats).filter((id) => id !== state.campaign.narrator);
  const asking = {
    ...Object.fromEntries(players.map((id) => [id, 'always'])),
    ...state.setup.asking,
  };
  state.setup = { ...state.setup, asking };
}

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
    const compared = moves.slice(0, MOVES_COMPARED[`${system} ${seed}`]);
    for (const [actor, { prompt, ...command }, digest] of compared) {
      if (system === 'contests') askPlayersAlways(game);
      const id = comparedPrompts(game.prompts)[prompt]?.id ?? prompt;
      const answering = id && { prompt: id };
      const { seq } = game.send(actor, { ...todaysCommand(command), ...answering });
      expect(digestOf(positionOf(game)), `commit ${seq}, ${command.type}`).toBe(digest);
    }
  },
);
