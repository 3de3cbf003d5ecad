import { SHARED_SCREEN } from '@riposte/engine';
import type { Preferences } from '$lib/browser/preferences.svelte.ts';
import { sound, type Cue } from './cues.ts';

/** The same cue is not played over itself, so a burst of results is no louder than one. */
const GAP_MS = 250;

/** Plays the cues that this device wants, once the browser allows it. */
export class Speaker {
  /** Browsers keep a page silent until it has been touched. */
  isAllowed = $state(false);
  readonly isSharedScreen: boolean;

  private context?: AudioContext;
  private readonly played: Partial<Record<Cue, number>> = {};

  constructor(
    private readonly preferences: Preferences,
    seat: string,
  ) {
    this.isSharedScreen = seat === SHARED_SCREEN;
    // A kiosk or a stream's browser may need no tap, and a person has often tapped to get here.
    if (this.isSharedScreen || navigator.userActivation?.hasBeenActive) this.wake();
  }

  private get switch() {
    return this.isSharedScreen ? this.preferences.screenSound : this.preferences.sound;
  }

  get isOn(): boolean {
    return this.switch.value;
  }

  set isOn(isOn: boolean) {
    this.switch.value = isOn;
    if (isOn) this.wake();
    else this.close();
  }

  /** Call during a tap: an iPhone plays only through a context that was started in one. */
  wake(): void {
    if (!this.isOn || typeof AudioContext === 'undefined') return;
    const context = (this.context ??= new AudioContext());
    context.onstatechange = () => (this.isAllowed = this.context?.state === 'running');
    if (context.state !== 'running') context.resume().catch(() => {});
    else this.isAllowed = true;
  }

  play(cue: Cue): void {
    const isWanted =
      cue === 'decision' || this.isSharedScreen || this.preferences.tableSounds.value;
    const now = performance.now();
    // A suspended context would keep its cues, and play them all at the first tap.
    if (!isWanted || !this.isOn || this.context?.state !== 'running') return;
    if (now - (this.played[cue] ?? -Infinity) < GAP_MS) return;
    this.played[cue] = now;
    sound(this.context, cue);
  }

  /** Also cuts off whatever is sounding. */
  close(): void {
    this.context?.close().catch(() => {});
    [this.context, this.isAllowed] = [undefined, false];
  }
}
