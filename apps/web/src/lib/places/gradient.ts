import type { Place } from '@riposte/engine/places';
import { tints } from 'virtual:places';

export const gradientOf = (place: Place) => `linear-gradient(${tints[place]})`;
