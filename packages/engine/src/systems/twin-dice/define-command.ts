import { commandsFor } from '../../toolkit.ts';
import type { TwinDice } from './state.ts';

export const { command, answer } = commandsFor<TwinDice>();
