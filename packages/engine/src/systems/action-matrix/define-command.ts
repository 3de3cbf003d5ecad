import { commandsFor } from '#kernel';
import type { ActionMatrix } from './state.ts';

export const { command, answer } = commandsFor<ActionMatrix>();
