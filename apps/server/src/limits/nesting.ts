import { WIRE_LIMITS } from '@riposte/protocol';

export const TOO_DEEP = `That is nested more than ${WIRE_LIMITS.nesting} levels deep.`;

export function isTooDeep(json: unknown, levels: number = WIRE_LIMITS.nesting): boolean {
  if (typeof json !== 'object' || json === null || ArrayBuffer.isView(json)) return false;
  return levels === 0 || Object.values(json).some((inner) => isTooDeep(inner, levels - 1));
}
