import { createReadStream } from 'node:fs';
import { verifyCampaignFile } from '../files/verify.ts';
import { counted, failingOn, fileArgument } from './arguments.ts';
import { withProgress } from './progress.ts';

export async function verify(args: string[]): Promise<void> {
  const path = fileArgument('verify', args);
  const { counts, faults, newSecrets, fingerprint } = await withProgress(
    'Checking',
    verifyCampaignFile(() => createReadStream(path)),
  ).catch(failingOn(path, 'Nothing was checked.'));
  const lines = [
    ...faults,
    `${counted(counts.checked, 'roll')} checked and found true.`,
    counts.hidden &&
      `${counted(counts.hidden, 'roll')} unchecked: hidden from whoever exported this.`,
    counts.entered && `${counted(counts.entered, 'roll')} unchecked: entered from real dice.`,
    counts.older && `${counted(counts.older, 'roll')} unchecked: older than the table's keys.`,
    newSecrets &&
      `The dice got new keys ${counted(newSecrets, 'time')}, as they do in a copy or a restore.`,
    `Fingerprint of the rolls: ${fingerprint}`,
    faults.length ? `FAILED: ${counted(faults.length, 'fault')}.` : 'OK',
  ];
  console.log(lines.filter(Boolean).join('\n'));
  if (faults.length) process.exitCode = 1;
}
