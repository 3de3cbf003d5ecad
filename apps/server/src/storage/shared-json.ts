export type ToJson = (value: unknown) => string;

/** Ids and audiences need no escaping, and `JSON.stringify` takes long to begin. */
const PLAIN = /^[\w-]*$/;

/**
 * `JSON.stringify` for lists that hold the same objects, as a commit's row and its messages hold
 * the same events. Each object is written only once.
 */
export function sharedJson(): ToJson {
  const texts = new Map<object, string>();
  return function toJson(value): string {
    if (Array.isArray(value)) {
      let items = '';
      for (const item of value) items += items ? `,${toJson(item)}` : toJson(item);
      return `[${items}]`;
    }
    if (typeof value === 'string' && PLAIN.test(value)) return `"${value}"`;
    if (typeof value !== 'object' || !value) return JSON.stringify(value);
    const text = texts.get(value) ?? JSON.stringify(value);
    texts.set(value, text);
    return text;
  };
}
