/** The size of things at a table. Each is well above real use. */
export const LIMITS = {
  name: 40,
  title: 80,
  /** An action in a player's words, or what is at stake. */
  phrase: 200,
  /** A chat message or journal entry. */
  passage: 2000,
  seats: 24,
  characters: 100,
  charactersPerSeat: 8,
  journalEntries: 500,
  undoSteps: 30,
  waitingRolls: 100,
} as const;
