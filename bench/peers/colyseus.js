// In its favour: no sign-in, no storage and no checks.
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { moves, newCharacter, newCharacters } from './duel.js';

const { PORT, PATCH_AT_ONCE } = process.env;

const Character = schema(
  Object.fromEntries(
    Object.entries(newCharacter(0)).map(([field, value]) => [
      field,
      typeof value === 'string' ? 'string' : 'uint8',
    ]),
  ),
);
const numbers = [
  'actor',
  'contester',
  'actorFace',
  'contesterFace',
  'actorBid',
  'contesterBid',
].map((field) => [field, 'uint8']);
const Duel = schema({ characters: [Character], step: 'string', ...Object.fromEntries(numbers) });

class DuelRoom extends Room {
  maxClients = 6;

  onCreate() {
    const secret = {};
    this.state = new Duel();
    this.state.characters.push(...newCharacters().map((fields) => new Character().assign(fields)));
    if (PATCH_AT_ONCE) this.patchRate = null;
    for (const [name, move] of Object.entries(moves)) {
      this.onMessage(name, (_, value) => {
        move(this.state, secret, value);
        if (PATCH_AT_ONCE) this.broadcastPatch();
      });
    }
  }
}

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  gracefullyShutdown: false,
});
server.define('duel', DuelRoom);
await server.listen(Number(PORT), '127.0.0.1');
console.log('Colyseus is serving');
