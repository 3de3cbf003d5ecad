import { fileURLToPath } from 'node:url';
import { promptsOf, viewFor } from '@riposte/engine';
import type { Chance } from '@riposte/engine/testing';
import { newCommandId } from '../ids.ts';
import type { LiveTable, Verdict } from '../tables/live-table.ts';
import { randomMove, randomPlayerOf } from '../testing/random-table.ts';

/** Holds a folder for each format that has been released. */
export const FROZEN = fileURLToPath(new URL('../../frozen', import.meta.url));

/** What a campaign must still be once thawed. It names no wording and no shape of state, which are free to change. */
export function standingOf({ system, state }: LiveTable) {
  return {
    cast: Object.values(system.cast(state.play)).map(({ name }) => name),
    draws: state.draws,
    prompts: promptsOf(system, state).map(({ seat, kind }) => `${seat} ${kind}`),
  };
}

export async function playOneMove(table: LiveTable, chance: Chance): Promise<Verdict> {
  const [{ system }, state] = [table, await table.current()];
  const { narrator, seats } = state.campaign;
  const seated = [...new Set([narrator, ...Object.keys(seats)])].map((seat) => ({
    seat,
    system,
    view: viewFor(state, seat),
  }));
  const [seat, command] = randomMove(seated, await randomPlayerOf(system.id), chance);
  return table.submit(newCommandId(), command, seat);
}
