import type { Command } from '@riposte/engine';
import type { TwinDiceCommand } from '@riposte/engine/systems/twin-dice';
import { INTENT_LABELS } from '../glossary.ts';

export const orders = { turn: 'declare' } as const;

export function labelOf(command: Command) {
  const planned = command as TwinDiceCommand;
  return planned.type === 'declareAttempt' ? INTENT_LABELS[planned.intent ?? 'other'] : 'Sit out';
}
