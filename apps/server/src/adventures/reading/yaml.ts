import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { isTooDeep, TOO_DEEP } from '../../limits/nesting.ts';
import { ADVENTURE_LIMITS } from '../limits.ts';

const { yamlBlockLetters, yamlAliases } = ADVENTURE_LIMITS;

/** "Twin Dice", "twinDice" and "twin-dice" are one key. */
export const keyOf = (written: string) => written.toLowerCase().replace(/[\s_-]/g, '');

export interface Field {
  written: string;
  value: unknown;
  /** Within the YAML, from 1. */
  line: number;
}

/** `lineOf` finds what is at a path of keys, or the nearest thing on the way that is there. */
export type Yaml =
  | { fields: Map<string, Field>; lineOf(path: readonly PropertyKey[]): number }
  | { fault: string; line: number };

function offsetOf(node: unknown, [step, ...rest]: readonly PropertyKey[]): number | undefined {
  if (step === undefined) return undefined;
  const pair =
    isMap(node) && node.items.find(({ key }) => keyOf(String(key)) === keyOf(String(step)));
  const item = isSeq(node) && node.items[Number(step)];
  const [start, inside] = pair ? [pair.key, pair.value] : [item, item];
  return isNode(start) ? (offsetOf(inside, rest) ?? start.range?.[0]) : undefined;
}

/** Keys with nothing after them are left out, as a template leaves them. */
export function readYaml(text: string): Yaml {
  if (text.length > yamlBlockLetters)
    return { fault: `It is longer than ${yamlBlockLetters} letters.`, line: 1 };
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'silent' });
  const [error] = document.errors;
  if (error?.code === 'RESOURCE_EXHAUSTION') return { fault: TOO_DEEP, line: lineAt(error.pos[0]) };
  if (error) {
    const advice = /IMPLICIT_KEY|UNEXPECTED_TOKEN|BAD_SCALAR/.test(error.code)
      ? ' Put quotes round a text that has a colon or starts with a bracket.'
      : '';
    return { fault: `${error.message.slice(0, 100)}.${advice}`, line: lineAt(error.pos[0]) };
  }
  const lineOf = (path: readonly PropertyKey[]) => lineAt(offsetOf(document.contents, path));
  if (!document.contents) return { fields: new Map(), lineOf };
  if (!isMap(document.contents)) return { fault: 'Write lines such as "name: Orla".', line: 1 };

  let values: Record<string, unknown>;
  try {
    values = document.toJS({ maxAliasCount: yamlAliases });
  } catch (thrown) {
    return { fault: `${(thrown as Error).message.slice(0, 100)}.`, line: 1 };
  }
  // An alias can lead to itself, which this finds too.
  if (isTooDeep(values)) return { fault: TOO_DEEP, line: 1 };
  const fields = new Map<string, Field>();
  for (const { key } of document.contents.items) {
    const written = String(key);
    const value = Object.hasOwn(values, written) ? values[written] : null;
    if (isScalar(key) && value !== null && value !== '')
      fields.set(keyOf(written), { written, value, line: lineAt(key.range?.[0]) });
  }
  return { fields, lineOf };
}

/** YAML takes `47` for a number and `[[Orla]]` for a list in a list. */
export function textOf(value: unknown): string | undefined {
  if (typeof value !== 'object') return value === undefined ? undefined : String(value);
  if (!Array.isArray(value)) return undefined;
  const items = value.map((item) =>
    Array.isArray(item) ? `[[${item.join(', ')}]]` : textOf(item ?? ''),
  );
  return items.includes(undefined) ? undefined : items.join('\n');
}
