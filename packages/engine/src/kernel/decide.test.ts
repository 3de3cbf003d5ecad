import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contests } from '../systems/contests/system.ts';
import { Docks } from '../systems/contests/testing/docks.ts';
import { systems } from '../systems/registry.ts';
import { Game, NARRATOR } from '../testing/game.ts';
import { commandsFor } from './command.ts';
import { sharedCommands } from './decide.ts';
import { evolveCampaign } from '../campaign/evolve.ts';
import { evolveKernel } from './evolve.ts';
import { refuse } from './refusal.ts';
import { draw } from './rolls.ts';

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
    [{ type: 'editSheets', characters: ['__proto__'], edits: {} }, '"characters.0" is not valid.'],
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
    const rules = Object.entries({ ...sharedCommands, ...system.commands });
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
    const game = new Game({ ...contests, commands: { cheat } });
    expect(() => game.attempt(NARRATOR, { type: 'cheat' })).toThrow(/free reroll/);
  });

  it.each(systems)('shares no command or event name with $id', (system) => {
    const names = (...tables) => tables.flatMap((table) => Object.keys(table));
    const commands = names(sharedCommands, system.commands);
    const events = names(evolveKernel, evolveCampaign, system.evolve, system.evolveSecret);
    expect([new Set(commands).size, new Set(events).size]).toEqual([
      commands.length,
      events.length,
    ]);
  });
});
