import { asset } from '$app/paths';
import type { Place } from '@riposte/engine/places';

export const addressOf = (place: Place) => asset(`/${PLACES_FOLDER}/${place}.svg`);
