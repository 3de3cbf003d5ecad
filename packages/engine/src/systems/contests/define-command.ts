import { commandsFor } from '../../toolkit.ts';
import type { Contests } from './state.ts';

export const { command, answer } = commandsFor<Contests>();
