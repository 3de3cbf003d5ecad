// A bot that takes a seat and answers "Oracle, is the door locked?" with the table's own dice.
// Usage: node oracle.js <invite link>
import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

const ANSWERS = ['No, and worse.', 'No.', 'No, but…', 'Yes, but…', 'Yes.', 'Yes, and more.'];

function stop(reason) {
  console.error(reason);
  process.exit(1);
}

const [, home, invite] =
  /^(https?:.+\/)j\/(\w+)$/.exec(process.argv[2] ?? '') ??
  stop('Usage: node oracle.js <invite link>');

// Joining gives the bot its sign-in cookie. Save that, to come back to the same seat.
const joined = await fetch(`${home}api/invites/${invite}`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ name: 'Oracle' }),
});
const { campaign, error } = await joined.json();
if (error) stop(error);

const { origin, pathname } = new URL('socket', home);
const socket = io(origin, {
  path: pathname,
  transports: ['websocket'],
  query: { campaign },
  extraHeaders: { cookie: joined.headers.getSetCookie()[0].split(';')[0] },
});

// A command counts once however often it is sent, so it is kept until it is answered.
const unanswered = new Map();

function send(command) {
  const id = randomUUID();
  unanswered.set(id, command);
  socket.emit('command', id, command);
}

const resend = () => unanswered.forEach((command, id) => socket.emit('command', id, command));

socket.on('snapshot', ({ view }) => {
  console.log(`Seated at ${view.campaign.name}.`);
  resend();
});

socket.on('commit', (id, seq, events) => {
  const isOurs = unanswered.delete(id);
  for (const event of events) {
    if (event.type === 'said' && /^oracle\b/i.test(event.text))
      send({ type: 'rollNotation', notation: 'd6' });
    if (event.type === 'rolledOpenly' && isOurs)
      send({ type: 'say', text: ANSWERS[event.roll.total - 1] });
  }
});

socket.on('repeated', (id) => unanswered.delete(id));

socket.on('refused', (id, { code, message }) => {
  console.error(message);
  if (code === 'unavailable') setTimeout(resend, 1000);
  else unanswered.delete(id);
});

socket.on('unseated', () => stop('The oracle no longer has a seat.'));
