import { z } from 'zod';
import { commandsFor } from '../../kernel/command.ts';
import { line, optionalLine, wholeNumber } from '../../kernel/fields.ts';
import { LIMITS } from '../../limits.ts';
import { ATTRIBUTES } from './character.ts';
import { DIFFICULTIES } from './outcomes.ts';
import type { Contests } from './state.ts';

export const { command, answer } = commandsFor<Contests>();

export const characterName = line('The name', LIMITS.name);
export const attribute = z.enum(ATTRIBUTES);
export const score = wholeNumber('An attribute', 1, 6);
export const attributes = z.strictObject({
  brawn: score,
  agility: score,
  wisdom: score,
  charm: score,
});
export const difficulty = z.enum(DIFFICULTIES);
export const words = optionalLine('The description', LIMITS.phrase).default('');
