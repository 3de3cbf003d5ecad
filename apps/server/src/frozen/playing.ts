import { decide, known, promptsOf } from '@riposte/engine';
import type { Command, Commit, SeatId, State, System } from '@riposte/engine';
import { keyedDice } from '@riposte/engine/proof';
import { SeededRandom } from '@riposte/engine/testing';
import { newCommandId } from '../ids.ts';
import type { Store } from '../storage/store.ts';
import type { LiveTable, Verdict } from '../tables/live-table.ts';
import { randomMove, randomPlayerOf, seatedAt } from '../testing/random-table.ts';

const [REHEARSALS, MOVES_PER_REHEARSAL, ATTEMPTS] = [30, 80, 100];

/** What a campaign must still be once thawed. It names no wording and no shape of state, which are free to change. */
export function statusOf({ system, state }: { system: System; state: State }) {
  return {
    cast: Object.values(state.play.characters).map(({ name }) => name),
    draws: state.draws,
    prompts: promptsOf(system, state).map(({ seat, kind }) => `${seat} ${kind}`),
  };
}

export async function playOneMove(table: LiveTable, chance: SeededRandom): Promise<Verdict> {
  const seated = seatedAt(table.system, await table.current());
  const [seat, command] = randomMove(seated, await randomPlayerOf(table.system.id), chance);
  return table.submit(newCommandId(), command, seat);
}

export type Goal = (commit: Commit, after: State, before: State) => boolean;
type Move = [id: string, command: Command, seat: SeatId];

/**
 * Plays at random until a commit meets the goal, by the shortest of several ways.
 * They are rehearsed off the table with its own dice, so that rare events need no long campaign.
 */
export async function playUntil(store: Store, table: LiveTable, goal: Goal): Promise<boolean> {
  const { system } = table;
  const player = await randomPlayerOf(system.id);
  const secret = known(await store.campaigns.diceSecretOf(table.id));

  function rehearse(chance: SeededRandom, most: number): Move[] | undefined {
    const moves: Move[] = [];
    for (let state = table.state; moves.length < most;) {
      const [seat, command] = randomMove(seatedAt(system, state), player, chance);
      const actor = 'prompt' in command && chance.oneIn(20) ? state.campaign.narrator : seat;
      const id = newCommandId();
      const dice = keyedDice(secret, known(state.seal).number, id);
      const decision = decide(system, state, command, { actor, now: Date.now(), dice });
      if (!decision.ok) continue;
      moves.push([id, command, actor]);
      if (goal(decision.commit, decision.state, state)) return moves;
      state = decision.state;
    }
  }

  let best: Move[] | undefined;
  for (let tries = 1; tries <= REHEARSALS * (best ? 1 : ATTEMPTS); tries++) {
    const most = best ? best.length - 1 : MOVES_PER_REHEARSAL;
    best = rehearse(new SeededRandom(table.state.seq * 10_000 + tries), most) ?? best;
  }
  for (const move of best ?? []) await table.submit(...move);
  return Boolean(best);
}
