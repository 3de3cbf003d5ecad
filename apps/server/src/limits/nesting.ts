import { WIRE_LIMITS } from '@riposte/protocol';

export const TOO_DEEP = `That is nested more than ${WIRE_LIMITS.nesting} levels deep.`;

export function isTooDeep(json: unknown, levels: number = WIRE_LIMITS.nesting): boolean {
  if (typeof json !== 'object' || json === null || ArrayBuffer.isView(json)) return false;
  if (levels === 0) return true;
  if (Array.isArray(json)) return json.some((inner) => isTooDeep(inner, levels - 1));
  for (const key in json) if (isTooDeep(json[key as never], levels - 1)) return true;
  return false;
}
