import { SHARED_SCREEN } from '@riposte/engine';
import type { Preferences } from '$lib/browser/preferences.svelte.ts';
import { sound, type Cue } from './cues.ts';

/** The same cue is not played over itself, so a burst of results is no louder than one. */
const GAP_MS = 250;
const LATE_MS = 1000;
/** Longer than any cue. A context that runs on in silence drains a phone's battery. */
const REST_AFTER_MS = 4000;

/** Plays the cues that this device wants, once the browser allows it. */
export class Speaker {
  /** Browsers keep a page silent until it has been touched. */
  isAllowed = $state(false);
  readonly isSharedScreen: boolean;

  private context?: AudioContext;
  /** It was allowed, and has been suspended only because it had nothing to play. */
  private isResting = false;
  private timer?: ReturnType<typeof setTimeout>;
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
    if (!this.isOn || this.isResting || typeof AudioContext === 'undefined') return;
    const context = (this.context ??= new AudioContext());
    context.onstatechange = () => (this.isAllowed = this.isResting || this.isRunning);
    if (this.isAllowed && this.isRunning) return;
    void this.resume(context).then((isRunning) => isRunning && this.restAfter(0));
  }

  play(cue: Cue): void {
    const isWanted =
      cue === 'decision' || this.isSharedScreen || this.preferences.tableSounds.value;
    const [now, { context }] = [performance.now(), this];
    if (!isWanted || !this.isOn || !context || !this.isAllowed) return;
    if (now - (this.played[cue] ?? -Infinity) < GAP_MS) return;
    this.played[cue] = now;
    void this.resume(context).then((isRunning) => {
      if (!isRunning) return;
      // One that had to wait for a tap has missed its moment.
      if (performance.now() - now < LATE_MS) sound(context, cue);
      this.restAfter(REST_AFTER_MS);
    });
  }

  private get isRunning(): boolean {
    return this.context?.state === 'running';
  }

  private async resume(context: AudioContext): Promise<boolean> {
    clearTimeout(this.timer);
    this.isResting = false;
    await context.resume().catch(() => {});
    return (this.isAllowed = this.isRunning);
  }

  private restAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isResting = true;
      this.context?.suspend().catch(() => {});
    }, ms);
  }

  /** Also cuts off whatever is sounding. */
  close(): void {
    clearTimeout(this.timer);
    this.context?.close().catch(() => {});
    [this.context, this.isAllowed, this.isResting] = [undefined, false, false];
  }
}
