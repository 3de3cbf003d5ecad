export type ToJson = (value: unknown) => string;

/**
 * `JSON.stringify` for lists that hold the same objects, as a commit's row and its messages hold
 * the same events. Each object is written only once.
 */
export function sharedJson(): ToJson {
  const texts = new Map<object, string>();
  return function toJson(value): string {
    if (Array.isArray(value)) return `[${value.map(toJson).join()}]`;
    if (typeof value !== 'object' || !value) return JSON.stringify(value);
    const text = texts.get(value) ?? JSON.stringify(value);
    texts.set(value, text);
    return text;
  };
}
