/** The size of things at a table. Each is well above real use. */
export const LIMITS = {
  name: 40,
  title: 80,
  /** An action in a player's words, or what is at stake. */
  phrase: 200,
  /** A chat message or journal entry. */
  passage: 2000,
  /** A private note or a handout. */
  note: 30_000,
  seats: 64,
  characters: 100,
  charactersPerSeat: 8,
  /** Those who can be restored. The oldest NPCs make room first. */
  removedCharacters: 300,
  /** On one sheet, and as many again in secret. */
  things: 30,
  ofOneThing: 999,
  /** In one gift, or on one side of a trade. */
  thingsAtOnce: 30,
  money: 999_999_999,
  itemSecret: 500,
  /** That one character has made, or asked of the narrator. */
  offers: 5,
  changesAsked: 10,
  sheetNotes: 40,
  milestones: 99,
  historyInFile: 50,
  /** The results of one scene that can be corrected. */
  results: 500,
  journalEntries: 5000,
  /** People, foes, factions and places in the journal. */
  met: 2000,
  factions: 100,
  /** Open ones, or secret ones, of one person. */
  memberships: 6,
  /** In one scene. */
  neutrals: 30,
  notes: 1000,
  handouts: 1000,
  /** Unopened, for each seat. An older one is still in the story or the journal. */
  sealedNotes: 20,
  preparedScenes: 1000,
  zones: 8,
  /** The narrator's own text in one of them. */
  sceneNotes: 100_000,
  /** People, handouts, items, pictures, clocks and tables in one of them. */
  pieces: 100,
  /** Of a table to roll on, and the letters in one. */
  rows: 200,
  row: 1000,
  /** In all the parts of one prepared scene, and of all of them. */
  lettersInScene: 250_000,
  lettersInPrep: 5_000_000,
  /** In the texts of the journal, of the handouts, or of one person's notes. */
  lettersPerList: 2_000_000,
  /** Everyone's notes together, or their copies of private handouts. It bounds a table's memory. */
  lettersInAllNotes: 16_000_000,
  sessions: 5000,
  /** Messages kept for recaps. */
  stars: 10_000,
  reserves: 30,
  sheetsAtOnce: 40,
  progressClocks: 12,
  segments: 12,
  topics: 100,
  undoSteps: 30,
  waitingRolls: 100,
} as const;
