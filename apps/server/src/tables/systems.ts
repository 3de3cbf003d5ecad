import { refuse, type System } from '@riposte/engine';
import { examples, systems } from '@riposte/engine/systems';

/** Every system that a table may be of. */
export const runnableSystems = [...systems, ...examples];

export function systemNamed(id: string): System {
  return (
    runnableSystems.find((system) => system.id === id) ??
    refuse(
      `"system" must be one of: ${systems.map((system) => system.id).join(', ')}.`,
      'malformed',
    )
  );
}
