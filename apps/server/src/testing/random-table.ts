import { known, promptsOf, viewFor } from '@riposte/engine';
import type { SeatId, Shapes, State, System } from '@riposte/engine';
import { answerRoll, Game, SeededRandom, sharedAside } from '@riposte/engine/testing';
import type { RandomPlayer, Sent } from '@riposte/engine/testing';
import type { Seated } from '@riposte/protocol';

export const randomPlayerOf = async (system: string) =>
  (
    (await import(`@riposte/engine/random-players/${system}`)) as {
      randomPlayer: RandomPlayer<Shapes>;
    }
  ).randomPlayer;

/** Every seat with its view, the narrator's first. */
export function seatedAt(system: System, state: State) {
  const { narrator, seats } = state.campaign;
  return [...new Set([narrator, ...Object.keys(seats)])].map((seat) => ({
    seat,
    system,
    view: viewFor(state, seat),
  }));
}

/** After these a server would make moves of its own. */
const ABSENCES = ['setPost', 'lookAway'];

/** The next move of random play among some seats, the narrator's first. It may be refused. */
export function randomMove(
  seats: Omit<Seated, 'systemId'>[],
  player: RandomPlayer<Shapes>,
  chance: SeededRandom,
  unwanted = ABSENCES,
): [SeatId, Sent[1]] {
  const { view, system, seat: narrator } = known(seats[0]);
  const viewOf = (seat: SeatId | null) => seats.find((seated) => seated.seat === seat)?.view;
  const prompts = promptsOf(system, view);

  function choose(): Sent {
    if (view.campaign.paused && chance.oneIn(2)) return [narrator, { type: 'resume' }];
    if (chance.oneIn(5)) return player.aside(view, chance);
    if (chance.oneIn(6)) return sharedAside(system, view, prompts[0]?.id ?? '', chance);
    if (prompts.every(({ optional }) => optional) && (!prompts.length || chance.oneIn(2)))
      return player.proceed(view, chance);
    const prompt = chance.pick(prompts);
    const own = viewOf(prompt.seat);
    // A client that lags behind does not know of the prompt yet.
    const seen = own?.seq === view.seq ? own : view;
    const answer =
      prompt.kind === 'roll'
        ? answerRoll(seen, prompt as never, chance)
        : player.answer(seen, prompt as never, chance);
    return [own ? prompt.seat : narrator, { ...answer, prompt: prompt.id }];
  }

  for (;;) {
    const [seat, command] = choose();
    if (seat && viewOf(seat) && !['removeSeat', ...unwanted].includes(command.type))
      return [seat, command];
  }
}

/** Random play with no server, for a narrator and three players. Yields each move before it is made. */
export async function* randomMoves(system: System, games: number, steps: number) {
  const player = await randomPlayerOf(system.id);
  for (let seed = 1; seed <= games; seed++) {
    const [game, chance] = [
      new Game(system, ['Wren', 'Bram', 'Ilse'], seed),
      new SeededRandom(seed),
    ];
    for (let step = 0; step < steps; step++) {
      const [seat, command] = randomMove(seatedAt(system, game.state), player, chance, []);
      yield { game, seat, command };
      game.attempt(seat, command);
    }
  }
}
