// The taps that a round of four against six takes.
import { isStanding, runningContest } from '@riposte/engine/systems/contests';
import { NARRATOR, SeededRandom } from '@riposte/engine/testing';
import { TAPS } from './gestures.ts';
import { exampleFight, seededAnswer } from './seeded-players.ts';

const FIGHTS = 500;

interface Round {
  number: number;
  /** Those on their feet as it began. */
  players: number;
  passTaps: number;
  playerTaps: number;
  narratorTaps: number;
}

/** The last round is left out, since it is cut short and would flatter every figure. */
function wholeRoundsOf(seed: number, shortcuts: boolean): Round[] {
  const [game, chance] = [exampleFight(seed), new SeededRandom(FIGHTS + seed)];
  const rounds: Round[] = [];
  for (let contest; (contest = runningContest(game.play));) {
    const standing = Object.keys(game.state.campaign.players).filter((id) =>
      isStanding(game.play, id),
    );
    const round = (rounds[contest.round - 1] ??= {
      number: contest.round,
      players: standing.length,
      passTaps: 0,
      playerTaps: 0,
      narratorTaps: 0,
    });
    // On a turn, the clock runs only for a foe who has an order to follow.
    if (contest.step.kind === 'turn' && game.state.clock) {
      game.timeUp();
      continue;
    }
    // All who are asked tap at once, so a tap counts even if another's has closed the window.
    const view = game.state;
    for (const asked of game.prompts.filter(({ optional }) => !optional)) {
      const [gesture, command] = seededAnswer(view, asked, chance, shortcuts);
      round[asked.seat === NARRATOR ? 'narratorTaps' : 'playerTaps'] += TAPS[gesture];
      if (asked.seat !== NARRATOR && ['letItHappen', 'notThisRound'].includes(gesture))
        round.passTaps += TAPS[gesture];
      if (game.prompts.some(({ id }) => id === asked.id)) game.send(asked.seat, { ...command });
    }
  }
  return rounds.slice(0, -1);
}

function figuresOf(rounds: Round[]) {
  const total = (field: keyof Round) => rounds.reduce((sum, round) => sum + round[field], 0);
  return {
    passTapsPerPlayerRound: total('passTaps') / total('players'),
    tapsPerPlayerRound: total('playerTaps') / total('players'),
    narratorTapsPerRound: total('narratorTaps') / rounds.length,
  };
}

export function measureTaps() {
  const play = (shortcuts: boolean) =>
    Array.from({ length: FIGHTS }, (_, index) => wholeRoundsOf(index + 1, shortcuts)).flat();
  const rounds = play(true);
  return {
    ...figuresOf(rounds),
    firstRound: figuresOf(rounds.filter(({ number }) => number === 1)),
    noShortcuts: figuresOf(play(false)),
  };
}
