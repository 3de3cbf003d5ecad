/** The size of things at a table. Each is well above real use. */
export const LIMITS = {
  name: 40,
  title: 80,
  /** An action in a player's words, or what is at stake. */
  phrase: 200,
  /** A chat message or journal entry. */
  passage: 2000,
  /** A private note or a handout. */
  note: 8000,
  seats: 24,
  characters: 100,
  charactersPerSeat: 8,
  journalEntries: 500,
  notes: 100,
  handouts: 100,
  preparedScenes: 100,
  reserves: 30,
  sheetsAtOnce: 40,
  progressClocks: 12,
  segments: 12,
  topics: 100,
  undoSteps: 30,
  waitingRolls: 100,
} as const;
