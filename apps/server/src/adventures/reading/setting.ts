// The setting that an adventure's front matter names.
import { folded, SETTING_IDS, type SettingId } from '@riposte/engine';
import { clipped } from '@riposte/engine/prep';
import { SHIPPED } from '@riposte/engine/setting';
import { isYamlName, WIRE_LIMITS, tooLarge } from '@riposte/protocol';
import { NOT_TEXT, readSetting, textOfYaml, type ReadSetting } from '../../setting/reading.ts';
import type { Source } from '../sources.ts';
import type { Adventure } from './adventure.ts';

export type NamedSetting = { name: string } & ({ shipped: SettingId } | { own: ReadSetting });

/** Other programs keep a `setting` of their own there, such as a world's name, and that is no mistake. */
export async function settingNamedBy(
  { scenes: [introduction], problems }: Adventure,
  find: (path: string) => Promise<Source | undefined>,
): Promise<NamedSetting | undefined> {
  const stated = introduction?.introduces?.setting?.replace(/^\[\[|\]\]$|^\.\//g, '') ?? '';
  const shipped = SETTING_IDS.find((id) =>
    [id, SHIPPED[id].name].map(folded).includes(folded(stated)),
  );
  if (shipped) return { name: SHIPPED[shipped].name, shipped };
  if (!isYamlName(stated)) return undefined;

  const source = await find(stated);
  const file = clipped(source?.path ?? (introduction?.origin.file || stated), 200);
  const mistake = (message: string, line = 1) => void problems.push({ file, line, message });
  if (!source) return mistake(`The setting ${stated} is not among these files.`);
  if (source.bytes > WIRE_LIMITS.settingBytes) return mistake(tooLarge(WIRE_LIMITS.settingBytes));
  const text = textOfYaml(await source.read());
  if (text === undefined) return mistake(NOT_TEXT);
  const read = readSetting(text);
  if ('file' in read) return { name: read.file.name, own: read };
  for (const { line, message } of read.mistakes) mistake(message, line);
  return undefined;
}

/** By the end of its path, so that the adventure may be anywhere in a vault. The shallowest wins. */
export const sourceNamed = (sources: Source[], name: string) =>
  sources
    .filter(({ path }) => folded(`/${path}`).endsWith(folded(`/${name}`)))
    .sort((a, b) => a.path.length - b.path.length)[0];
