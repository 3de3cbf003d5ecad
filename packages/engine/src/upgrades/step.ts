// An upgrade reads shapes that no longer have types, so it is held to account by the frozen campaigns.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Old = any;

export interface OldCommit {
  seq: number;
  events: Old[];
}

/** Gives the events that take the place of one. It sees no state, since the log is read from any point. */
export type Upgrade = (event: Old, commit: OldCommit) => Old | Old[];

/** From one format to the next, by type of event. A type that is not named is unchanged. */
export interface Step {
  shared: Record<string, Upgrade>;
  /** A system's upgrade of a type replaces the shared one. */
  systems: Record<string, Record<string, Upgrade>>;
}
