import { heldBy, isGear, stashOf } from '../belongings/state.ts';
import { castOf } from '../cast/state.ts';
import type { SeededRandom } from '../dice/seeded-random.ts';
import { controllerOf, type CastMember, type View } from '../kernel/state.ts';
import { NARRATOR, type AnyCommand } from './game.ts';

type Sent = [actor: string, command: AnyCommand];

/** Some of what a character has, and now and then more. */
function somePicks(view: View, owner: CastMember, chance: SeededRandom, hidden = chance.oneIn(2)) {
  const things = heldBy(view, owner).filter((item) => isGear(item) && (hidden || !item.hidden));
  const sum = { [hidden && chance.oneIn(2) ? 'hiddenMoney' : 'money']: chance.between(1, 6) };
  if (!things.length || chance.oneIn(4)) return sum;
  const items = [{ item: chance.pick(things).id, ...(chance.oneIn(2) && { count: 1 }) }];
  return { items, ...(chance.oneIn(4) && sum) };
}

/** A move that shifts things and money about, and neither makes nor uses up any. It may be refused. */
export function dealingMove(view: View, chance: SeededRandom): Sent {
  const cast = castOf(view.play);
  if (!cast.length) return [NARRATOR, { type: 'resume' }];
  const [owner, other] = [chance.pick(cast), chance.pick(cast)];
  const [character, to] = [owner.id, other.id];
  const [goods, offer] = [somePicks(view, owner, chance), stashOf(view, character).offers?.[0]?.id];
  const wants = somePicks(view, other, chance, false);
  const command =
    offer && chance.oneIn(2)
      ? { type: chance.oneIn(4) ? 'declineOffer' : 'acceptOffer', offer }
      : chance.pick<AnyCommand>([
          { type: 'giveGoods', to, goods },
          { type: 'offerTrade', to, gives: goods, wants },
          { type: chance.pick(['hideGoods', 'showGoods']), goods },
        ]);
  return [controllerOf(view.campaign, character), { ...command, character }];
}

export function belongingsMove(view: View, character: string, chance: SeededRandom): Sent {
  const [characters, hidden] = [[character], chance.oneIn(2)];
  const [player, sheet] = [controllerOf(view.campaign, character), view.play.characters[character]];
  const request = stashOf(view, character).requests?.[0]?.id;
  const fields = { kind: 'gear', name: chance.pick(['Lamp', 'Ring']), count: 2 };
  if (chance.oneIn(3)) return dealingMove(view, chance);
  return chance.pick<Sent>([
    [NARRATOR, { type: 'handOut', characters, fields, secret: 'Stolen.', money: 9, hidden }],
    [
      NARRATOR,
      hidden ? { type: 'awardMilestone', characters } : { type: 'handOut', characters, money: 20 },
    ],
    [player, { type: 'spendGoods', character, goods: sheet && somePicks(view, sheet, chance) }],
    request
      ? [NARRATOR, { type: 'answerChange', character, request, allow: hidden }]
      : [player, { type: 'addMoney', character, money: 3, hidden }],
  ]);
}
