import type { View } from '@riposte/engine';
import type { CommitMessage } from '@riposte/protocol';

type Promised = Pick<View, 'draws' | 'seal'>;

/** Checks each roll as it arrives, against the key that this device was promised. */
export class DiceWatch {
  counts = $state({ checked: 0, hidden: 0, entered: 0, older: 0, altered: 0, missing: 0 });
  faults = $state<string[]>([]);
  /** Rolls that wait for the checker to be downloaded. */
  waiting = $state.raw<{ before: Promised; commit: CommitMessage }[]>([]);
  /** The promise changed with no roll, as it does when a backup is restored. */
  hasNewKeys = $state(false);
  private last?: Promised;

  resumeAt({ draws, seal }: View): void {
    if (this.last && draws <= this.last.draws && seal?.hash !== this.last.seal?.hash)
      this.hasNewKeys = true;
    this.last = { draws, seal };
  }

  add(commit: CommitMessage, view: View): void {
    const before = this.last ?? view;
    this.resumeAt(view);
    if (view.draws === before.draws && view.seal === before.seal) return;
    this.waiting = [...this.waiting, { before, commit }];
    void this.check();
  }

  private async check(): Promise<void> {
    // Downloaded at the first roll, so that joining does not wait for it.
    const proof = await import('@riposte/engine/proof').catch(() => undefined);
    if (!proof) return;
    for (const { before, commit } of this.waiting) {
      for (const finding of new proof.Audit(before).read(commit)) {
        this.counts[finding.verdict] += 1;
        if ('fault' in finding) this.faults.push(finding.fault);
      }
    }
    this.waiting = [];
  }
}
