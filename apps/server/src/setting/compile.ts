// Reads the shipped settings into the JSON that the engine imports, since it can read no files.
import { readFileSync, writeFileSync } from 'node:fs';
import { SETTING_IDS } from '@riposte/engine';
import { shippedSetting } from '../built.ts';
import { readSetting } from './reading.ts';

const lines = SETTING_IDS.map((id) => {
  const read = readSetting(readFileSync(shippedSetting(id), 'utf8'));
  if ('file' in read) return `"${id}": ${JSON.stringify(read.file)}`;
  throw new Error(
    read.mistakes.map(({ line, message }) => `${id}.yaml:${line}: ${message}`).join('\n'),
  );
});
const target = new URL('../../../../packages/engine/src/setting/shipped.json', import.meta.url);
writeFileSync(target, `{\n${lines.join(',\n')}\n}\n`);
