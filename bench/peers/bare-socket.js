// The floor under Riposte: socket.io passing a message of a commit's size to a room, with no rules and no storage.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http, { transports: ['websocket'], serveClient: false });
const filler = 'x'.repeat(200);

io.on('connection', (socket) => {
  const { table } = socket.handshake.query;
  socket.join(table);
  socket.on('command', (move) => io.to(table).emit('commit', move, filler));
});

http.listen(Number(process.env.PORT), '127.0.0.1', () => console.log('socket.io is serving'));
