import { commandsFor } from '../../toolkit.ts';
import type { ActionMatrix } from './state.ts';

export const { command, answer } = commandsFor<ActionMatrix>();
