import type { Command, Passage, RefusalCode, SeatId, View } from '@riposte/engine';
import type { PackedCommit } from './packing.ts';
import type { Signal } from './signals.ts';

/** Relative to the address at which Riposte is served. */
export const SOCKET_PATH = 'socket';

export const WIRE_LIMITS = {
  messageBytes: 256 * 1024,
  nesting: 20,
  /** For each socket. A long message counts once more for each `bytesPerMessage`. */
  messagesPerSecond: 20,
  bytesPerMessage: 16 * 1024,
  personMessagesPerSecond: 60,
  /** Reactions and pings, for each seat. They do not count as messages. */
  signalsPerTenSeconds: 20,
  /** What may wait for a socket that does not read, and for all such sockets together. */
  unreadBytes: 8 * 2 ** 20,
  allUnreadBytes: 64 * 2 ** 20,
  socketsPerSeat: 20,
  socketsPerPerson: 40,
  /** The strangers at one address share this many times the allowance of one person. */
  strangersShare: 10,
  guestsPerHour: 1000,
  requestsPerMinute: 1200,
  /** Of a section, a search, a recap or the count of faces, each counted apart. */
  longReadsPerMinute: 120,
  /** For each person and route. More wait their turn. */
  readsAtOnce: 4,
  portraitsPerMinute: 20,
  passwordsPerMinute: 30,
  noticesPerMinute: 20,
  /** Imports, exports and duplicates, each counted apart. */
  copiesPerMinute: 20,
  /** Of codes, passwords and keys. */
  wrongGuessesPerTenMinutes: 30,
  returnsAskedPerHour: 5,
  practicesPerHour: 60,
  /** On the whole server. Each is cleared away `practiceMs` after it began. */
  practiceTables: 2000,
  practiceMs: 60 * 60_000,
  practiceBytes: 2 ** 20,
  campaignsPerPerson: 500,
  savedPerSystem: 500,
  savedBytes: 16 * 2 ** 20,
  pictureBytes: 25 * 2 ** 20,
  portraitBytes: 2 * 2 ** 20,
  settingBytes: 256 * 1024,
  /** Of one seat, that no face uses. The oldest makes room. */
  sparePortraits: 5,
  picturesPerCampaign: 5000,
  /** As it is uploaded: one file of Markdown, or a zip. */
  adventureBytes: 2 ** 30,
  /** Above the largest export, since a file is up to 2.2 times its campaign's size. */
  importBytes: 10 * 2 ** 30,
  /** Pictures on their way to one process, and from one person. */
  uploadingBytes: 200 * 2 ** 20,
  personUploadingBytes: 50 * 2 ** 20,
  /** One campaign, and what one person has put into the campaigns that they narrate. */
  storageBytes: 4 * 2 ** 30,
  /** What one player's moves may add to a campaign, and all its players' together. */
  seatBytes: 100 * 2 ** 20,
  playersBytes: 2 * 2 ** 30,
  /** In memory. Tables above this share an eighth of the heap. */
  largeTableBytes: 512 * 1024,
  /** For each address, while the disk is nearly full. */
  lowDiskBytesPerHour: 5 * 2 ** 20,
  commitsPerStoryPage: 200,
  /** A page is cut short at this size, so that a slow line can still answer its pings. */
  storyPageBytes: 32 * 1024,
} as const;

/** `unavailable` is the one code after which the client sends the command again. */
export type ProblemCode = RefusalCode | 'unavailable' | 'broken';

export interface Problem {
  code: ProblemCode;
  message: string;
}

export interface Snapshot {
  seat: SeatId;
  system: string;
  /** Without its sections, which are fetched when they are opened. */
  view: View;
  /** The server's time, for reading deadlines on a phone whose clock is off. */
  now: number;
  /** The version of the pages that this server serves. */
  build?: string;
}

export interface StoryPage {
  passages: Passage[];
  /** The earliest commit that the page covers. 1 means there is no more. */
  from: number;
}

export interface ServerMessages {
  snapshot(snapshot: Snapshot): void;
  /** The part of a commit that this seat may see. */
  commit(...commit: PackedCommit): void;
  /** The command had been stored before. */
  repeated(id: string, seq: number): void;
  refused(id: string, problem: Problem): void;
  presence(seats: SeatId[]): void;
  signal(from: SeatId, signal: Signal): void;
  /** The table cannot be opened just now, and why. The socket closes, and the client tries again. */
  stalled(message: string): void;
  /** This person has no seat here, and the socket closes. */
  unseated(why?: 'gone'): void;
}

export interface ClientMessages {
  command(id: string, command: Command): void;
  /** The reply is null if it was passed on. */
  signal(signal: Signal, reply?: (problem: Problem | null) => void): void;
  /** The page of the story before a commit. Null when it cannot be read just now. */
  story(before: number, reply: (page: StoryPage | null) => void): void;
}
