// Loaded into a server ahead of its own code. After SIGUSR2, it dies as soon as it has stored a move.
import process from 'node:process';
import Sqlite from 'libsql';

const { prepare, exec } = Sqlite.prototype;
let [isSet, isStoringMoves] = [false, false];

process.on('SIGUSR2', () => (isSet = true));

Sqlite.prototype.prepare = function (text) {
  const statement = prepare.call(this, text);
  const run = statement.run.bind(statement);
  if (text.startsWith('insert into commits'))
    statement.run = (parameters) => ((isStoringMoves = true), run(parameters));
  return statement;
};

Sqlite.prototype.exec = function (text) {
  exec.call(this, text);
  if (isSet && isStoringMoves && text === 'commit') process.kill(process.pid, 'SIGKILL');
  isStoringMoves = false;
};
