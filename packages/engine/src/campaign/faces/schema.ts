import * as z from 'zod';
import { shape, type SeatId } from '#kernel';
import { COLOURS, type Face } from './face.ts';

const PORTRAIT_ID = /^face[a-zA-Z\d]{20}$/;

export const isPortrait = (picture: string) => PORTRAIT_ID.test(picture);

/** How the id of each portrait that a seat uploads begins. That is how the rules know whose it is. */
export const portraitPrefix = (seat: SeatId) =>
  `face${seat.replace(/[\W_]/g, '').padEnd(8, 'x').slice(0, 8)}`;

/** It takes any well-formed emblem, so that a file from a release with more of them still opens. */
export const faceSchema = shape({
  emblem: z.string().regex(/^[a-z\d-]{1,40}$/),
  colour: z.enum(COLOURS),
  portrait: z.string().regex(PORTRAIT_ID).optional(),
}) satisfies z.ZodType<Face>;
