import { commandsFor } from '#kernel';
import type { Contests } from './state.ts';

export const { command, answer } = commandsFor<Contests>();
