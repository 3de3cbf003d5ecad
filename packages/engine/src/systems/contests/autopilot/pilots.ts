import type { CharacterId } from '#kernel';
import type { Setup, Temperament } from '../setup.ts';

export { deciderOf } from '../../../autopilot/state.ts';

export const temperamentOf = ({ pilots }: Setup, id: CharacterId): Temperament =>
  pilots[id]?.temperament ?? 'cunning';
