// Who is in the scene, and so on the board and in the next fight.
import { refuse } from '#kernel';
import type { Campaign, CastMember, Shapes, SystemView, View } from '#kernel';
import { castOf, isFriend } from '../cast/state.ts';

/** A screen's table is one as it stands. */
interface Company<One extends CastMember> {
  cast: One[];
  campaign: Campaign;
  isOut(one: NoInfer<One>): boolean;
}

export const companyOf = <S extends Shapes>(
  { isOut }: SystemView<S>,
  { play, campaign }: View<S>,
) => ({ cast: castOf<S['play']>(play), campaign, isOut });

/** Someone who has fallen makes way for their player's next character. */
const isReplaced = <One extends CastMember>(
  { cast, campaign: { players }, isOut }: Company<One>,
  one: One,
) =>
  isOut(one) &&
  one.id in players &&
  cast.some((next) => players[next.id] === players[one.id] && !isOut(next));

export function isInScene<One extends CastMember>(company: Company<One>, one: One): boolean {
  const position = company.campaign.positions[one.id];
  if (position !== undefined) return position !== null;
  return one.role === 'player' && !isReplaced(company, one);
}

/** Who a new fight and its forecast start from. Foes and hazards that fled, or stayed behind in an earlier scene, are left out. */
export const usualLineUp = <One extends CastMember>(company: Company<One>) =>
  company.cast.filter((one) => isFriend(one) || isInScene(company, one));

/** For a fight with nobody to face. Adding foes is the wrong advice when those on their feet are only elsewhere. */
export function refuseIfFoesAreAway<One extends CastMember>(company: Company<One>): void {
  const foes = company.cast.filter((one) => one.role === 'foe' && !company.isOut(one));
  if (foes.length && !foes.some((foe) => isInScene(company, foe)))
    refuse('No foe in the scene can fight. Bring one in with “Who is here”.');
}
