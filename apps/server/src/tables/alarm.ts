/** One timer that follows a deadline as it is set, moved or cleared. */
export class Alarm {
  private pending?: { deadline: number; handle: NodeJS.Timeout };

  constructor(private readonly ring: () => Promise<void>) {}

  /** After ringing it stays set, so that one deadline rings once until `clear` is called. */
  setTo(deadline: number | null | undefined, leastDelay = 0): void {
    if ((deadline ?? undefined) === this.pending?.deadline) return;
    this.clear();
    if (deadline)
      this.pending = {
        deadline,
        handle: setTimeout(this.ring, Math.max(leastDelay, deadline - Date.now())),
      };
  }

  clear(): void {
    clearTimeout(this.pending?.handle);
    this.pending = undefined;
  }
}
