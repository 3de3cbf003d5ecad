import { refuse, type System } from '@riposte/engine';
import { systems } from '@riposte/engine/systems';

export function systemNamed(id: string): System {
  return (
    systems.find((system) => system.id === id) ??
    refuse(
      `"system" must be one of: ${systems.map((system) => system.id).join(', ')}.`,
      'malformed',
    )
  );
}
