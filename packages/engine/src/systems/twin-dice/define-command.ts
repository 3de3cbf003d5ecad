import { commandsFor } from '#kernel';
import type { TwinDice } from './state.ts';

export const { command, answer } = commandsFor<TwinDice>();
