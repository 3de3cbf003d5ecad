// How often a table that plays by post has to wait for each player.
import { systems } from '@riposte/engine/systems';
import { exampleSheets, fightByPost, visitsIn } from '@riposte/engine/testing';

const FIGHTS = 200;

export function measurePost() {
  const perSystem = systems
    .filter(({ autopilot }) => autopilot)
    .map((system) => {
      const sheets = exampleSheets(system.id);
      const all = { players: 0, narrator: 0, rounds: 0, playerRounds: 0 };
      for (let seed = 1; seed <= FIGHTS; seed++) {
        const { players, narrator, rounds, playerRounds } = visitsIn(
          fightByPost(system, sheets, seed),
        );
        all.players += players;
        all.narrator += narrator;
        all.rounds += rounds;
        all.playerRounds += playerRounds;
      }
      const visits = {
        player: all.players / all.playerRounds,
        narrator: all.narrator / all.rounds,
      };
      return [system.id, visits] as const;
    });
  const postVisits = Object.fromEntries(perSystem);
  return { postVisitsPerPlayerRound: postVisits.contests?.player, postVisits };
}
