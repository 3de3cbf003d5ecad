import { asset } from '$app/paths';
import type { Place } from '@riposte/engine/places';
import { folder, tints } from 'virtual:places';

export const addressOf = (place: Place) => asset(`/${folder}/${place}.svg`);
export const gradientOf = (place: Place) => `linear-gradient(${tints[place]})`;
