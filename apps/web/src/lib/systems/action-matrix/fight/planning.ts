import type { Command, View } from '@riposte/engine';
import { rollName } from '@riposte/engine/systems/action-matrix';
import type { ActionMatrix, MatrixCommand } from '@riposte/engine/systems/action-matrix';

export { orders } from '@riposte/engine/systems/action-matrix';

export function labelOf(command: Command, _: unknown, { setup }: View<ActionMatrix>) {
  const planned = command as MatrixCommand;
  return planned.type === 'act' ? rollName(setup, planned) : 'Pass';
}
