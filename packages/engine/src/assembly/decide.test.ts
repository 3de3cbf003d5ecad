import { describe, expect, it } from 'vitest';
import fc from 'fast-check';
import { commandsFor } from '../kernel/command.ts';
import { refuse } from '../kernel/refusal.ts';
import { draw } from '../kernel/rolls.ts';
import { kernelEvents } from '../kernel/schemas.ts';
import { contests } from '../systems/contests/system.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR } from '../testing/game.ts';

describe('bad input', () => {
  it.each([
    [{ type: 'constructor' }, 'This table does not know that move.'],
    [{ type: 'say' }, 'Your message must be text.'],
    [
      { type: 'say', text: 'x'.repeat(2001) },
      'Your message is too long: keep it to 2000 characters.',
    ],
    [{ type: 'say', text: 'Hi', from: 'Bram' }, '"from" does not belong here.'],
    [
      { type: 'setAskLevel', level: 'never' },
      '"level" must be one of: always, rivals, party, self.',
    ],
    [
      { type: 'editCharacters', characters: ['__proto__'], edits: {} },
      '"characters.0" is not valid.',
    ],
    [{ type: 'passTurn', prompt: 'old' }, 'Too late: the table has moved on.'],
    [{ type: 'rest' }, 'Only the narrator can do that.'],
    [{ type: 'takeSeat', seat: 's7', name: 'Me' }, 'That move is not yours to make.'],
  ])('%# is refused in plain words', (command, message) => {
    expect(new Docks().refusal('s1', command).message).toBe(message);
  });

  it('from a stranger is refused', () => {
    expect(new Docks().refusal('s8', { type: 'say', text: 'Hello' }).code).toBe('forbidden');
  });

  it.each(systems)('never throws in $id, whatever the fields', (system) => {
    const rules = Object.entries(system.commands);
    const commands = fc.constantFrom(...rules).chain(([type, { fields }]) =>
      fc.record({
        type: fc.constant(type),
        ...Object.fromEntries(
          Object.keys(fields.shape).map((key) => [key, fc.jsonValue({ maxDepth: 2 })]),
        ),
      }),
    );
    const game = new Game(system, ['Wren']);
    fc.assert(
      fc.property(
        commands,
        (command) => void expect(() => game.attempt(NARRATOR, command)).not.toThrow(),
      ),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('the kernel', () => {
  it('treats a refusal after a draw as a bug, since it would be a free reroll', () => {
    const cheat = commandsFor().command('anyone', {}, (table) => [
      draw(table, [6]),
      refuse('Try again.'),
    ]);
    const game = new Game({ ...contests, commands: { ...contests.commands, cheat } });
    expect(() => game.attempt(NARRATOR, { type: 'cheat' })).toThrow(/free reroll/);
  });

  it.each(systems)('gives each event of $id one meaning, and a schema', (system) => {
    const { evolve, evolveSecret, evolveCampaign, evolveDocuments } = system;
    const types = [
      evolve,
      evolveSecret,
      evolveCampaign,
      evolveDocuments,
      kernelEvents({}, null),
    ].flatMap(Object.keys);
    // A new scene also closes the ledger.
    expect(types.toSpliced(types.indexOf('sceneStarted'), 1).sort()).toEqual(
      [...system.eventSchemas().keys()].sort(),
    );
  });
});
