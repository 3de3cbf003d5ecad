import { isPlace, type Place } from './catalogue.ts';

export interface Setting {
  place?: string;
  title?: string;
  text?: string;
}

export const placeOf = ({ place }: Setting): Place => (isPlace(place) ? place : 'harbour-night');
