// Each fighter has one action a round (M20).
import { fightOf, isFighting } from '#fight';
import type { CharacterId } from '#kernel';
import type { RolledSide } from '../events.ts';
import { hasActed } from '../queries.ts';
import type { MatrixTable, Play } from '../state.ts';

type Turn = RolledSide['turn'];

const isNow = ({ fight }: Play, turn: Turn) =>
  fight !== null && fight.id === turn?.fight && fight.round === turn.round;

/** Does nothing for a character who has no action to use. */
export function useTurn(table: MatrixTable, character: CharacterId): Turn {
  const { play } = table;
  if (!play.fight || !isFighting(play, character) || hasActed(play, character)) return undefined;
  table.announce({ type: 'actionsUsed', acted: [...play.fight.acted, character] });
  return { fight: play.fight.id, round: play.fight.round };
}

export function refundTurn(table: MatrixTable, character: CharacterId, turn: Turn): void {
  if (isNow(table.play, turn))
    table.announce({
      type: 'actionsUsed',
      acted: fightOf(table.play).acted.filter((id) => id !== character),
    });
}

export function useTurnAgain(table: MatrixTable, character: CharacterId, turn: Turn): void {
  if (isNow(table.play, turn)) useTurn(table, character);
}
