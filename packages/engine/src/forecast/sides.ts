// Who would fight, as every system's forecast sees it.
import { idsOf, type CharacterId, type Command, type Shapes, type System } from '#kernel';
import { castOf, characterIn, isFriend } from '../cast/state.ts';

export const isFightRunning = <S extends Shapes>({ fights }: System<S>, play: S['play']) =>
  fights?.isRunning?.(play) ?? play.fight !== null;

/** The player characters and their allies who are on their feet. */
export const partyIn = <S extends Shapes>({ isOut }: System<S>, play: S['play']) =>
  idsOf(castOf(play).filter((one) => isFriend(one) && !isOut(one)));

/** The narrator's command that starts a fight among those of some characters who are on their feet. */
export function openingFor<S extends Shapes>(
  system: System<S>,
  play: S['play'],
  ids: CharacterId[],
): Command {
  const able = ids.map((id) => characterIn(play, id)).filter((one) => !system.isOut(one));
  const plain = { type: 'startFight', characters: idsOf(able) };
  return system.fights?.opening?.(able, play) ?? plain;
}
