// Play in which people come and go, with the server's part made by hand.
import { castOf } from '../cast/state.ts';
import { SeededRandom } from '../dice/seeded-random.ts';
import { openingFor } from '../forecast/sides.ts';
import type { Commit } from '../kernel/events.ts';
import { idsOf } from '../kernel/lists.ts';
import { known } from '../kernel/refusal.ts';
import type { SeatId, Shapes } from '../kernel/state.ts';
import { anySystem, type System } from '../kernel/system.ts';
import { defaultMove } from '../orders/deadline.ts';
import { commandFor, nextStandIn } from '../orders/stand-ins.ts';
import { waitedOn } from '../orders/waiting.ts';
import { Game, NARRATOR, type AnyCommand } from './game.ts';

/** Makes the next move that the server would make within a minute, if there is one. */
export function standInOnce<S extends Shapes>(
  game: Game<S>,
  present: SeatId[] = [],
  random = new SeededRandom(game.state.seq),
): Commit<S> | undefined {
  const [system, { state, now }] = [anySystem(game.system), game];
  const next = nextStandIn(system, state, { present, attentive: present }, now);
  if (!next || next.wait > 60_000) return;
  const [command, actor] = commandFor(system, state, next, random);
  return game.send(actor, command as AnyCommand);
}

export function standIn<S extends Shapes>(game: Game<S>, present: SeatId[] = []): void {
  while (standInOnce(game, present));
}

/** A fight among some sheets, with a seat for each player's character and the foes run by hand. */
export function fightByPost(system: System, sheets: object[], seed = 1): Game {
  const game = new Game(system, [], seed);
  game.send(NARRATOR, { type: 'bringInSheets', sheets });
  const cast = Object.values(game.play.characters);
  game.send(NARRATOR, { type: 'setAutopilot', characters: idsOf(cast), on: false });
  for (const [index, { id, name }] of cast.filter(({ role }) => role === 'player').entries()) {
    const seat = `s${index + 1}`;
    game.send(null, { type: 'takeSeat', seat, name });
    game.send(NARRATOR, { type: 'handCharacter', character: id, seat });
  }
  game.send(NARRATOR, { type: 'setPost', hours: 24 });
  game.send(NARRATOR, openingFor(system, game.play, idsOf(cast)) as AnyCommand);
  return game;
}

/**
 * Plays a fight to its end. Whoever the table waits for comes, makes every move that waits for them,
 * and leaves. Nobody plans ahead. A player's round counts if they begin it on their feet.
 */
export function visitsIn(game: Game) {
  const { system } = game;
  const counts = { players: 0, narrator: 0, rounds: 0, playerRounds: 0 };
  const isOver = () => !game.play.fight || known(system.fights).prevailed(game.play) !== null;
  let visitor: SeatId | undefined;
  for (standIn(game); !isOver(); standIn(game)) {
    const { round } = known(game.play.fight);
    const standing = castOf(game.play).filter((one) => one.role === 'player' && !system.isOut(one));
    counts.playerRounds += (round - counts.rounds) * standing.length;
    counts.rounds = round;
    const waiting = waitedOn(system, game.state);
    const prompt = waiting.find(({ seat }) => seat === visitor) ?? known(waiting[0]);
    if (prompt.seat !== visitor) counts[prompt.seat === NARRATOR ? 'narrator' : 'players']++;
    visitor = prompt.seat;
    const move = defaultMove(system, game.state, prompt, new SeededRandom(game.state.seq));
    game.send(visitor, { ...known(move), prompt: prompt.id });
  }
  return counts;
}
