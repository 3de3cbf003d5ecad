const MB = 2 ** 20;

/** What importing and duplicating may cost. Each size is above anything that play can make. */
export const COPY_LIMITS = {
  /** As written in the file, with any indentation and escapes. */
  snapshotBytes: 64 * MB,
  commitBytes: 32 * MB,
  /** One text or number, other than a picture. */
  tokenBytes: MB,
  valuesPerPart: 1_500_000,
  eventsPerCommit: 10_000,
  /** In sheets, pending play, waiting rolls, secrets and settings. */
  valuesInPlay: 250_000,
  /** In the scene's results and the characters who can be restored. */
  valuesInHistory: 1_000_000,
  /** How long the rules may take over the first move. */
  firstMoveMs: 250,
  /** What play can add past a full storage before it is stopped. */
  storageOverrunBytes: 64 * MB,

  /** Uploading, waiting or running. Together they may take up one largest import on the disk. */
  copiesPerAddress: 100,
  /** Uploaded and not yet done, in one process. */
  copiesWaiting: 1000,
  /** This many small copies run at once, and as many large ones. A person or an address has one of each. */
  copiesRunning: 2,
  smallCopyBytes: 8 * MB,
  workerHeapBytes: 256 * MB,
  /** For an upload that sends nothing, or a check that gets no further. */
  copyStalledMs: 60_000,
} as const;
