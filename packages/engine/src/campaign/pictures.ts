import * as z from 'zod';
import { viewFor, type SeatId, type State, type View } from '#kernel';
import { faceOf, type Face } from './faces/face.ts';
import { portraitPrefix } from './faces/schema.ts';

export const pictureId = z.string().regex(/^[a-zA-Z\d]{8,32}$/);

function portraitsIn({ campaign, documents, play }: View): string[] {
  const cast = [...Object.values(play.characters), ...play.removed.map((one) => one.character)];
  const hidden = Object.values(documents).flatMap(({ reserves }) =>
    reserves.flatMap(({ sheets }) => sheets),
  );
  const shown = campaign.spotlight?.kind === 'person' ? [campaign.spotlight] : [];
  const others = [...hidden, ...shown, ...campaign.met, ...campaign.neutrals].map(
    ({ face }) => face,
  );
  return [...cast.map((one) => faceOf(campaign, one)), ...others].flatMap(
    (face) => face?.portrait ?? [],
  );
}

interface Pictured {
  picture?: string;
  pieces?: { kind: string; picture?: string; face?: Face }[];
}

export const picturesOf = ({ picture, pieces = [] }: Pictured): string[] =>
  [picture, ...pieces.map((piece) => piece.picture ?? piece.face?.portrait)].flatMap(
    (id) => id ?? [],
  );

/** The pictures that a view refers to, which are exactly those its owner may fetch. */
export function picturesIn(view: View): string[] {
  const { campaign, documents } = view;
  const holders = [
    ...campaign.handouts,
    ...Object.values(documents).flatMap(({ handouts }) => handouts),
  ];
  return [
    ...new Set([
      ...campaign.scenePictures,
      ...portraitsIn(view),
      ...Object.values(documents).flatMap(({ scenes }) => scenes.flatMap(picturesOf)),
      ...holders.flatMap(({ picture }) => picture ?? []),
    ]),
  ];
}

/** Whoever uploads a picture may also see it while nothing refers to it yet. */
export function maySeePicture(state: State, seat: SeatId, picture: string): boolean {
  if (picturesIn(viewFor(state, seat)).includes(picture)) return true;
  const isUploader = seat === state.campaign.narrator || picture.startsWith(portraitPrefix(seat));
  return isUploader && !picturesIn(state).includes(picture);
}
