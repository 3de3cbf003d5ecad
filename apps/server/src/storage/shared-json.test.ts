import { expect, it } from 'vitest';
import { sharedJson } from './shared-json.ts';

it('writes what JSON.stringify does', () => {
  const event = { type: 'said', text: '"\n' };
  const list = ['', 'a-Z_9', 'a\n', '"', '\\', '\ud800', 0, null, true, [], [[event], ''], event];
  expect(sharedJson()(list)).toBe(JSON.stringify(list));
});
