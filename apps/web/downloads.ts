// A phone on plain http fetches six files at a time, so each further six cost it a round trip.
import type { Plugin } from 'vite';

/** Each takes the modules that match, with all that they import and a higher priority has not taken. */
const groups = [
  // From an invite link to its form.
  {
    name: 'shell',
    test: /rolldown\/runtime|\/svelte\/src\/|\/kit\/src\/runtime\/|routes\/(j\/|\+layout|\+error)/,
    priority: 5,
  },
  // What the home and odds pages share with the table, or they would download all of it.
  {
    name: 'widgets',
    test: /\/(ui\/(Dialog|Opener|text)|forms\/(Choice|Confirm|Toggles|option)|(cast|fight)\/state|kernel\/lists|dice\/distribution)\.(svelte|ts)/,
    priority: 4,
  },
  // The table, and the parts that every system uses.
  {
    name: 'table',
    test: /routes\/t\/|\/(lib\/index|table\/screens|assembly\/view)\.ts|\/(SendButton|NewCharacterButton|Gavel|Targets|ReadyMade|ledger\/Result\w+)\.svelte/,
    priority: 3,
  },
  // All that every table shows once its prompt is usable.
  {
    name: 'later',
    test: /\/(CastPane|Roster|StoryFeed|Composer|LatestLines|Chatter|Show|Mute|Board|Chips|Links)\.svelte/,
    priority: 2,
  },
  // Contests' odds page needs only these.
  {
    name: 'contests-odds',
    test: /\/contests\/(checks\/outcomes|character\/(character|weapons))\.ts/,
    priority: 1,
  },
  // Its dialogs share so many small rules with its dock that each would be a file.
  { name: 'contests', test: /\/lib\/systems\/contests\/index\.ts/, priority: 0 },
];

export function downloads(): Plugin {
  return {
    name: 'riposte-downloads',
    apply: 'build',
    outputOptions(options) {
      if (this.environment.config.build.ssr) return;
      return { ...options, codeSplitting: { groups } };
    },
    // SvelteKit links the styles of whatever prerendering could load, which would be all three systems'.
    resolveDynamicImport(_, importer) {
      if (this.environment.config.build.ssr && importer?.includes('/src/lib/')) return false;
    },
  };
}
