// A mood is a palette. A place asks it for colours by distance, which gives the air its depth.
import { mix } from './colour.ts';
import type { Pen } from './pen.ts';

export interface Light {
  /** From overhead to the horizon. Indoors, it is what the windows show. */
  sky: [string, string, string];
  /** Solid things: far, halfway and near. */
  land: [string, string, string];
  /** What the sun, the moon or the main light casts. */
  shine: string;
  lamp: string;
  /** How brightly lamps burn, from 0 to 1. */
  lit: number;
  orb?: 'sun' | 'moon';
  /** How far the orb has sunk, from 0 to 1. */
  low?: number;
  stars?: boolean;
  weather?: 'rain' | 'storm' | 'snow' | 'mist' | 'embers';
}

export interface Painting<Mood extends string = string> {
  moods: Record<Mood, Light>;
  /** A phone sees only from x = 510 to 1090, and cards cover most of what is below y = 600. */
  draw(pen: Pen, light: Light): void;
}

/** The colour of something solid, from 0 at the horizon to 1 at arm's length. */
export const tone = ({ land: [far, middle, near] }: Light, nearness: number) =>
  nearness < 0.5 ? mix(far, middle, nearness * 2) : mix(middle, near, nearness * 2 - 1);

/** The same, on the side that the light falls on. */
export const bright = (light: Light, nearness: number, share = 0.25) =>
  mix(tone(light, nearness), light.shine, share);

/** The same, for something with a colour of its own, which shows less in the dark. */
export const dyed = (light: Light, nearness: number, dye: string) =>
  mix(tone(light, nearness), dye, 0.62 - 0.4 * light.lit);

export const DAY: Light = {
  sky: ['#2f78bd', '#7dbbe0', '#f3ecd2'],
  land: ['#a3c3d3', '#4a7c8c', '#12262f'],
  shine: '#fff4d0',
  lamp: '#ffe2a0',
  lit: 0,
  orb: 'sun',
};

export const DUSK: Light = {
  sky: ['#2a2356', '#b5527a', '#ffbd6e'],
  land: ['#c9777c', '#5c3060', '#170f26'],
  shine: '#ffd08a',
  lamp: '#ffd27a',
  lit: 0.7,
  orb: 'sun',
  low: 1,
};

export const NIGHT: Light = {
  sky: ['#070d24', '#15345c', '#4a86a0'],
  land: ['#35638a', '#162c4c', '#050914'],
  shine: '#d5ecf5',
  lamp: '#ffbe5c',
  lit: 1,
  orb: 'moon',
  stars: true,
};

export const STORM: Light = {
  sky: ['#11181f', '#33474f', '#8ba39c'],
  land: ['#5d7778', '#27393f', '#080d11'],
  shine: '#dcefee',
  lamp: '#ffc873',
  lit: 0.85,
  weather: 'storm',
};

export const MIST: Light = {
  sky: ['#566a70', '#93a5a0', '#d5d9c5'],
  land: ['#b0bcb0', '#5a706d', '#131e21'],
  shine: '#f2f2dc',
  lamp: '#ffd98a',
  lit: 0.6,
  weather: 'mist',
};
