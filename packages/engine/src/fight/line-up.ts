import type { Shapes, View } from '#kernel';
import { castOf, isFriend } from '../cast/state.ts';

/** Who a new fight and its forecast start from. Foes and hazards that fled, or stayed behind in an earlier scene, are left out. */
export const usualLineUp = <S extends Shapes>({ play, campaign }: View<S>) =>
  castOf<S['play']>(play).filter(
    (one) => isFriend(one) || typeof campaign.positions[one.id] === 'string',
  );
