import { faceOf } from '@riposte/engine';
import { untrack } from 'svelte';
import type { LiveTable } from '../table/live-table.svelte.ts';
import { perTable } from '../table/per-table.ts';

type Reader = <Value>(read: () => Value) => Value;

function newReader(table: LiveTable): Reader {
  const looks = () =>
    JSON.stringify(
      table.cast.map((one) => [
        one.id,
        one.name,
        one.role,
        faceOf(table.campaign, one),
        table.campaign.players[one.id],
      ]),
    );
  let seen = $state(untrack(looks));
  // It goes when the table does, since nothing else holds it.
  $effect.root(() => {
    $effect.pre(() => {
      if (table.isSeated) seen = looks();
    });
  });
  return (read) => (void seen, untrack(read));
}

/**
 * Reads from the table, and again only when someone's name, side, face or player changes. A long story has
 * thousands of faces, which every move would otherwise wake.
 */
export const faceReader = perTable(newReader);
