import { basename } from 'node:path';
import { copiesFolderIn, copiesIn, type Copy } from '../backup/copies.ts';
import { rewindTo } from '../backup/rewind.ts';
import { readSettings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { failingOn, readArguments } from './arguments.ts';

const timeOf = ({ at }: Copy) =>
  new Date(at).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });

/** Lists the automatic copies, or goes back to the one that is named. */
export async function rewind(args: string[]): Promise<void> {
  const [name, ...others] = readArguments(args, {}).positionals;
  const { DATA_DIR, DATABASE_URL } = readSettings(process.env);
  if (DATABASE_URL)
    throw new StartupError(
      'Automatic copies are made only of SQLite. With DATABASE_URL, use riposte backup and riposte restore.',
    );
  const [copies, place] = [copiesIn(DATA_DIR), copiesFolderIn(DATA_DIR)];
  if (!copies.length) throw new StartupError(`There are no copies in ${place}.`);
  if (!name) {
    console.log(`Copies in ${place}:\n`);
    for (const copy of copies) console.log(`  ${timeOf(copy)}\n    riposte rewind ${copy.name}`);
    return console.log('\nTo go back to one, stop Riposte and run its command.');
  }
  const copy = copies.find((copy) => copy.name === basename(name));
  if (!copy || others.length)
    throw new StartupError(`Name one of the copies in ${place}. riposte rewind lists them.`);
  const { aside, keepsAccess } = await rewindTo(DATA_DIR, copy).catch(
    failingOn(name, 'Nothing was changed.'),
  );
  console.log(`Went back to ${timeOf(copy)}. Start Riposte to play on from there.`);
  if (!keepsAccess)
    console.log(
      'Passwords, devices, removals and invites are also as they were then. End again any that were ended since.',
    );
  if (aside) console.log(`To undo this: riposte rewind ${aside}`);
}
