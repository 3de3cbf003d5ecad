// Runs a tunnel's program for as long as the server lives. A server that is killed can stop nothing,
// but its channel to this process closes all the same.
import { spawn } from 'node:child_process';

const PATIENCE_MS = 1500;

const [file = '', ...args] = process.argv.slice(2);
const program = spawn(file, args, { stdio: ['ignore', 'inherit', 'inherit'], windowsHide: true });

/** This process leads a group, so a program that was started through a script is reached too. */
function signalAll(signal: NodeJS.Signals): void {
  if (process.platform === 'win32') program.kill(signal);
  else process.kill(-process.pid, signal);
}

function finish(): void {
  signalAll('SIGKILL');
  process.exit();
}

let isEnding = false;
function end(): void {
  if (isEnding) return;
  isEnding = true;
  signalAll('SIGTERM');
  // cloudflared would wait half a minute for open sockets.
  setTimeout(finish, PATIENCE_MS);
}

program
  .on('exit', finish)
  .on('error', ({ message }) => process.stderr.write(`${message}\n`, finish));
process.on('disconnect', end).on('SIGTERM', end);
if (!process.connected) end();
