// Storage opens before there is a logger, and the commands that use it have none.
import { channel } from 'node:diagnostics_channel';

const notices = channel('riposte:storage');

/** Tells the host something about their data, in plain words. */
export const notify = (words: string) => notices.publish(words);

/** Returns a way to stop listening. */
export function onNotice(listener: (words: string) => void): () => void {
  const hear = (words: unknown) => listener(String(words));
  notices.subscribe(hear);
  return () => void notices.unsubscribe(hear);
}

/** Something that fails over and over. It is told when it starts and when it ends. */
export class RecurringFailure {
  private isOn = false;

  constructor(private readonly ending: string) {}

  start(words: string): void {
    if (!this.isOn) notify(words);
    this.isOn = true;
  }

  end(): void {
    if (this.isOn) notify(this.ending);
    this.isOn = false;
  }
}
