// Reads a setting, after making any edits to its text.
import { refuse } from '@riposte/engine';
import { serveJob } from '../files/bounded.ts';
import { readSetting, type Edit, type ReadSetting } from './reading.ts';

export interface SettingJob {
  yaml: string;
  edits?: Edit[];
}

await serveJob<SettingJob, ReadSetting>(async ({ yaml, edits }, report) => {
  const read = readSetting(yaml, edits);
  if ('file' in read) return report(read);
  // Whoever edits in a form has no lines to look at.
  const told = read.mistakes.map(({ line, message }) =>
    edits ? message : `Line ${line}: ${message}`,
  );
  refuse(told.join('\n'), 'malformed');
});
