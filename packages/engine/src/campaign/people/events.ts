import * as z from 'zod';
import { id, LIMITS, shape, stored } from '#kernel';
import { faceSchema } from '../faces/schema.ts';
import { pictureId } from '../pictures.ts';
import { RANKS, STANDINGS, type Dossier, type Met } from './state.ts';

const { name, title, passage } = stored;
const face = faceSchema.optional();
const factions = stored.ids.max(LIMITS.memberships).optional();

const entry = shape({
  id,
  kind: z.enum(['neutral', 'ally', 'foe', 'faction', 'place']),
  name: title,
  group: stored.flag,
  about: passage.optional(),
  secret: passage.optional(),
  where: title.optional(),
  face,
  factions,
  standing: z.enum(STANDINGS).optional(),
  picture: pictureId.optional(),
  place: name.optional(),
}) satisfies z.ZodType<Met>;

const dossier = shape({
  id,
  secret: passage.optional(),
  rank: z.enum(RANKS).optional(),
  sheet: z.record(name, z.unknown()).optional(),
  factions,
  unshown: entry.optional(),
}) satisfies z.ZodType<Dossier>;

/** `text` is the secret, or the name of the faction. */
const news = shape({
  of: z.enum(['meeting', 'secret', 'standing', 'membership', 'side']),
  text: passage.optional(),
});
export type News = z.output<typeof news>;

export const peopleEvents = {
  /** The story hears of it only if there is `news`. */
  metWritten: { entry, news: news.optional() },
  metForgotten: { id },
  neutralsSet: { neutrals: z.array(shape({ id, name, face })).max(LIMITS.neutrals) },
  /** How a roll behind the screen went. It holds no die and no number. */
  trialTold: {
    who: shape({ id, name, face }),
    against: name.optional(),
    outcome: z.enum(['failure', 'mixed', 'success']),
  },
};

export const dossierEvents = {
  dossierWritten: { dossier },
  dossierRemoved: { id },
};
