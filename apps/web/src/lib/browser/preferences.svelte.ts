import { createContext } from 'svelte';
import { Remembered } from './remembered.svelte.ts';

/** Choices that belong to this device. */
export class Preferences {
  readonly theme = new Remembered<'dark' | 'light'>('theme', 'dark', 'localStorage');
  readonly chime = new Remembered('chime', false, 'localStorage');
}

export const [usePreferences, setPreferences] = createContext<Preferences>();
