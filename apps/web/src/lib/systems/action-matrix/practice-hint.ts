import { castOf, type Prompt, type SeatId, type View } from '@riposte/engine';
import { playersToAct, type ActionMatrix } from '@riposte/engine/systems/action-matrix';

const TURNS = [
  'You are Wren, and Ilse is a bot. Tap Attack, tick your Longsword and pick a foe. Only the highest die counts.',
  'A star adds a d12. An 8 or more is a boon, which is two hits. You have three stars, so use one.',
  'Pick a cell shows your grid. Any action, done in any way, can be aimed at a foe.',
];

function decisionHint(decision: Prompt<ActionMatrix>, round: number): string | undefined {
  switch (decision.kind) {
    case 'turn':
      return TURNS[round - 1] ?? 'Wear them down. They give up once they see that they cannot win.';
    case 'call':
      return decision.task.aim.kind === 'wound'
        ? 'You are wounded. Plot Relevance is your luck: it says who picks the cells that suffer.'
        : 'Foes attack by making you save. Roll your one die, and beat theirs.';
    case 'cells':
      return 'A marked cell rolls twice and keeps the worse. Give up one that you will not miss.';
    case 'mixed':
      return 'A 2 or a 3 is a mixed result, and you say what that means.';
  }
}

/** A hint for whatever is in front of the visitor. */
export function practiceHint(
  view: View<ActionMatrix>,
  seat: SeatId,
  decision?: Prompt<ActionMatrix>,
) {
  const { fight } = view.play;
  if (!fight)
    return 'That is Action Matrix. At a real table, the same grid picks locks, wins arguments and casts spells.';
  if (fight.gaveUp) return 'They have had enough.';
  const asked = decision && decisionHint(decision, fight.round);
  if (asked) return asked;
  const down = castOf(view.play).find(({ out }) => out === 'down');
  if (down)
    return view.campaign.players[down.id] === seat
      ? 'You are down. You get up if a friend treats you, or when the fight ends.'
      : `${down.name} is down. On your turn, pick a cell in the Aid row to treat her.`;
  return playersToAct(view).length ||
    !fight.acted.some((id) => view.play.characters[id]?.role === 'foe')
    ? 'A 4 or more hits. A 2 or a 3 hits too, but leaves you open.'
    : 'The foes strike back. A failed save is a wound.';
}
