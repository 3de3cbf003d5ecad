import { createContext } from 'svelte';
import { Remembered } from './remembered.svelte.ts';

/** Choices that belong to this device. */
export class Preferences {
  readonly theme = new Remembered<'dark' | 'light'>('theme', 'dark', 'localStorage');
  /** Off is muted. */
  readonly sound = new Remembered('chime', true, 'localStorage');
  /** Dice, blows and the rest, which are otherwise left to the shared screen. */
  readonly tableSounds = new Remembered('tableSounds', false, 'localStorage');
  /** Apart from `sound`, since the shared screen may be another window of the narrator's browser. */
  readonly screenSound = new Remembered('screenSound', true, 'localStorage');
}

export const [usePreferences, setPreferences] = createContext<Preferences>();
