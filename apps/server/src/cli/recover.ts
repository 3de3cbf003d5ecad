import { networkInterfaces } from 'node:os';
import { hasWords, wordsIn } from '@riposte/engine';
import { linkTo } from '@riposte/protocol';
import { reachOf } from '../lan.ts';
import { readSettings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { openDatabase, placeOf } from '../database/open.ts';
import { storeOn } from '../storage/store.ts';
import { readArguments } from './arguments.ts';

const MOST_LISTED = 20;

/** Prints a one-time link to the narrator's seat of each campaign whose name has the given words. */
export async function recover(args: string[]): Promise<void> {
  const words = readArguments(args, {}).positionals.join(' ');
  const settings = readSettings(process.env);
  const { db, campaigns, invites } = storeOn(await openDatabase(settings));
  try {
    const found = (await campaigns.all()).filter(({ name }) => hasWords(name, wordsIn(words)));
    if (!found.length)
      throw new StartupError(
        `There is no campaign${words && ` named "${words}"`} in ${placeOf(settings)}.`,
      );
    console.log("Each link opens the narrator's seat once, within an hour.\n");
    for (const { id, name, narrator_seat } of found.slice(0, MOST_LISTED)) {
      const path = `d/${await invites.issueLink(id, narrator_seat)}`;
      console.log(
        `${name}\n  ${linkTo(path, reachOf({ settings, interfaces: networkInterfaces }), `http://localhost:${settings.PORT}/`)}`,
      );
    }
    if (found.length > MOST_LISTED)
      console.log(
        `\nThere are ${found.length - MOST_LISTED} more. Add a word from the campaign's name.`,
      );
  } finally {
    await db.destroy();
  }
}
