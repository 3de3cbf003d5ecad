import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { readInBatches } from './batching.ts';

function listening(heard) {
  const line = new PassThrough();
  for (const event of ['data', 'end', 'close'])
    line.on(event, function (chunk) {
      heard.push(this === line && String(chunk ?? event));
    });
  readInBatches(line);
  return line;
}

it('holds bytes back until the end of the turn, and keeps their order', async () => {
  const heard = [];
  const [one, other] = [listening(heard), listening(heard)];
  one.emit('data', 'a');
  other.emit('data', 'b');
  one.emit('data', 'c');
  expect(heard).toEqual([]);
  await setImmediate();
  expect(heard).toEqual(['a', 'b', 'c']);
});

it.each([
  ['end', ['last words', 'end', 'close']],
  ['destroy', ['last words', 'close']],
])('hands them over before a line that %ss', async (leave, expected) => {
  const heard = [];
  const line = listening(heard);
  line.emit('data', 'last words');
  await once(line[leave](), 'close');
  await setImmediate();
  expect(heard).toEqual(expected);
});
