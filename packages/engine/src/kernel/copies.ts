/**
 * `{ ...base, ...changes }` for code that runs with every move. In Node 20 a spread gives its result
 * a hidden class of its own, which throws away the compiled code of whatever reads it, and assigning
 * 20 fields to an empty object makes a slow dictionary of it. A rest parameter does neither.
 */
export const copyWith = <Base extends object>({ ...copy }: Base, changes?: Partial<Base>): Base =>
  changes ? Object.assign(copy, changes) : copy;

export function withKey<Value>(all: Record<string, Value>, key: string, value: Value) {
  const copy = copyWith(all);
  copy[key] = value;
  return copy;
}

export function withoutKey<Value>({ ...all }: Record<string, Value>, key: string) {
  delete all[key];
  return all;
}

/** Whether two pieces of JSON say the same, whatever the order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  return [...Object.keys(one), ...Object.keys(other)].every((key) =>
    isSame(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

/** Those of some changes that are given and would change something. */
export const differences = <Fields extends object>(current: object, changes: Fields) =>
  Object.fromEntries(
    Object.entries(changes).filter(
      ([key, value]) => value !== undefined && !isSame(value, Reflect.get(current, key)),
    ),
  ) as Partial<Fields>;
