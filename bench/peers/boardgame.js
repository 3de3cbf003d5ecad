// In its favour: no credentials, no undo history, and no check that a move is current.
import { createRequire } from 'node:module';
import { moves, newCharacters } from './duel.js';

const require = createRequire(import.meta.url);
const { ActivePlayers } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

const { PORT, DATABASE_URL, DELTA_STATE } = process.env;

const game = {
  name: 'duel',
  setup: () => ({ characters: newCharacters(), secret: {} }),
  moves: Object.fromEntries(
    Object.entries(moves).map(([name, move]) => [
      name,
      {
        move: ({ G }, value) => void move(G, G.secret, value),
        client: false,
        ignoreStaleStateID: true,
      },
    ]),
  ),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G: { secret, ...open } }) => open,
  disableUndo: true,
  deltaState: Boolean(DELTA_STATE),
};

const db = DATABASE_URL
  ? new PostgresStore(DATABASE_URL, { logging: false, pool: { max: 10 } })
  : undefined;
await Server({ games: [game], db, origins: false }).run({
  port: { port: Number(PORT), host: '127.0.0.1' },
});
console.log('boardgame.io is serving');
