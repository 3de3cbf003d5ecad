import type { EditWording } from '#cast';
import { idsOf, isSame, phrases, say } from '#kernel';
import { cellName, diceNamed, qualityName, type Setup } from '../setup.ts';
import type { ActionMatrix } from '../state.ts';
import { isQuick, type Character, type Item } from './character.ts';
import { SAVE_NAMES, SAVES } from './matrix.ts';

function ratingsInWords(ratings: Character['ratings'], setup: Setup): string[] {
  if (isQuick(ratings))
    return [`rolls ${diceNamed(ratings.dice)}`, `hits to fall ${ratings.toughness}`];
  const { actions, approaches, saves, stars } = ratings;
  const specialisations = ratings.specialisations.map(
    ({ cell, die }) => `${cellName(setup, cell)} d${die}`,
  );
  return [
    ...[...actions, ...approaches].map((die, quality) => `${qualityName(setup, quality)} d${die}`),
    ...SAVES.map(
      (save) => `${say(setup, SAVE_NAMES[save])} ${saves[save] ? `d${saves[save]}` : 'none'}`,
    ),
    ...stars.map(({ quality, lore }) => `★ ${qualityName(setup, quality)}${lore && ` (${lore})`}`),
    `specialised in ${specialisations.join(' · ') || 'nothing'}`,
  ];
}

const itemInWords = ({ kind, name, count, die, uses, cell }: Item, setup: Setup) =>
  phrases(
    `${say(setup, kind)} ${name}`,
    count && `×${count}`,
    die && `d${die}`,
    uses !== undefined && `uses left ${uses}`,
    cell !== undefined && cellName(setup, cell),
  ).join(', ');

export const editWording: EditWording<ActionMatrix> = {
  starPoints: (now) => `star points ${now}`,
  gold: (now, _, setup) => say(setup, `gold ${now}`),
  hits: (now) => `hits taken ${now}`,
  out: (now) => (now ? (now === 'down' ? now : 'taken out') : 'back in the story'),
  betterPlaced: (now) => (now ? 'better placed' : 'not better placed'),
  treated: (now) => (now ? 'treated since resting' : 'may be treated'),
  ratings(now, was, setup) {
    const before = ratingsInWords(was, setup);
    return ratingsInWords(now, setup).filter((rating) => !before.includes(rating));
  },
  kit: (now, was, setup) => [
    ...now.map((item) => !was.some((old) => isSame(old, item)) && itemInWords(item, setup)),
    ...was.map(({ id, name }) => !idsOf(now).includes(id) && `no more ${name}`),
  ],
};
