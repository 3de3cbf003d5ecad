import { decide, passageOf, promptsOf } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';
import { SeededRandom, sharedCommands } from '@riposte/engine/testing';
import { describe, expect, it } from 'vitest';
import { randomMoves } from '../testing/random-table.ts';

const ODD = [
  ...[null, true, false, 0, -1, 0.5, 99, 1e9, 1e308, [], {}, [[]], [null], { length: 1e9 }],
  ...['', ' ', '__proto__', 'constructor', 'toString', 'length', '\0', '\ud800', 'x'.repeat(9000)],
  ...['s0', 's1', 'screen', 'server', 'narrator', 'autopilot'],
];

const odd = (chance) => ODD[chance.between(0, ODD.length - 1)];

/** A copy with one part, at any depth, replaced, removed or repeated. */
function mutated(value, chance) {
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (!keys.length || chance.oneIn(8)) return odd(chance);
  const [key, copy] = [chance.pick(keys), Array.isArray(value) ? [...value] : { ...value }];
  if (!chance.oneIn(6)) copy[key] = mutated(value[key], chance);
  else if (!Array.isArray(copy)) delete copy[key];
  else if (chance.oneIn(2)) copy.push(copy[key]);
  else copy.splice(Number(key), 1);
  return copy;
}

describe.each(systems)('damaged commands of $id', (system) => {
  it('are refused in words, or lead to a state that can be shown', async () => {
    const chance = new SeededRandom(1);
    const rules = Object.entries({ ...sharedCommands, ...system.commands });
    const counts = { refused: 0, obeyed: 0 };
    for await (const { game, seat, command } of randomMoves(system, 3, 400)) {
      const { type, ...fields } = command;
      const [anyType, rule] = chance.pick(rules);
      const madeUp = Object.keys(rule.fields.shape).map((name) => [name, odd(chance)]);
      for (const [actor, damaged] of [
        ...[1, 2, 3].map(() => [seat, { ...Object(mutated(fields, chance)), type }]),
        ['s0', { ...Object.fromEntries(madeUp), type: anyType }],
      ]) {
        try {
          const decision = decide(system, game.state, damaged, { actor, now: 0, dice: chance });
          counts[decision.ok ? 'obeyed' : 'refused']++;
          const words = decision.ok
            ? JSON.stringify([
                passageOf(system, decision.commit, decision.state.setup),
                promptsOf(system, decision.state),
              ])
            : decision.refusal.message;
          if (/NaN|\[object|native code/.test(words)) throw new Error(words);
        } catch (cause) {
          throw new Error(JSON.stringify(damaged).slice(0, 500), { cause });
        }
      }
    }
    expect(Math.min(counts.refused, counts.obeyed)).toBeGreaterThan(100);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});
