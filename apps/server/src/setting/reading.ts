// From a setting's YAML to its data, with a line for each mistake.
import { settingFrom, type SettingFile } from '@riposte/engine/setting';
import { systems } from '@riposte/engine/systems';
import { isMap, isScalar, parseDocument } from 'yaml';
import { textIn } from '../adventures/reading/text.ts';
import { keyOf, readYaml } from '../adventures/reading/yaml.ts';

export interface LineMistake {
  line: number;
  message: string;
}

export interface ReadSetting {
  yaml: string;
  file: SettingFile;
}

/** `value` goes at `path`, whose first key may be written in any of the ways that `keyOf` allows. */
export interface Edit {
  path: string[];
  value: unknown;
}

const MISTAKES_NAMED = 10;

/** UTF-8, or the UTF-16 that Windows marks as such. */
export function textOfYaml(bytes: Uint8Array): string | undefined {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return textIn(bytes, encoding);
}

export const NOT_TEXT = 'This is not text. Save it again as YAML in UTF-8.';

/** It keeps the author's comments and layout. */
function edited(yaml: string, edits: Edit[]): string {
  const document = parseDocument(yaml);
  const written = isMap(document.contents)
    ? document.contents.items.map(({ key }) => String(key))
    : [];
  for (const {
    path: [first = '', ...rest],
    value,
  } of edits) {
    const path = [written.find((key) => keyOf(key) === keyOf(first)) ?? first, ...rest];
    // A key on the way may have nothing after it, or be an alias.
    for (let depth = 1; depth < path.length; depth++) {
      const node = document.getIn(path.slice(0, depth), true);
      if (node && !isMap(node)) document.setIn(path.slice(0, depth), document.createNode({}));
    }
    const old = document.getIn(path, true);
    if (isScalar(old) && typeof value === 'string') old.value = value;
    else document.setIn(path, document.createNode(value, { flow: true }));
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function readSetting(
  text: string,
  edits: Edit[] = [],
): ReadSetting | { mistakes: LineMistake[] } {
  const clean = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    // Text that is copied from a web page has these for spaces.
    .replaceAll('\u00a0', ' ')
    .normalize();
  const yaml = edits.length ? edited(clean, edits) : clean;
  const read = readYaml(yaml);
  if ('fault' in read) return { mistakes: [{ line: read.line, message: read.fault }] };
  const written = [...read.fields].map(([key, { value }]) => [
    systems.find(({ id }) => keyOf(id) === key)?.id ?? key,
    value,
  ]);
  const setting = settingFrom(systems, Object.fromEntries(written));
  if ('file' in setting) return { yaml, file: setting.file };
  const mistakes = setting.mistakes
    .slice(0, MISTAKES_NAMED)
    .map(({ path, message }) => ({ line: read.lineOf(path), message }));
  return { mistakes: mistakes.sort((a, b) => a.line - b.line) };
}
