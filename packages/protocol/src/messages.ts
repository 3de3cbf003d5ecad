import type { Command, Passage, RefusalCode, SeatId, View } from '@riposte/engine';
import type { PackedCommit } from './packing.ts';

/** Relative to the address at which Riposte is served. */
export const SOCKET_PATH = 'socket';

export const WIRE_LIMITS = {
  messageBytes: 256 * 1024,
  nesting: 20,
  /** For each socket. */
  messagesPerSecond: 20,
  /** What may queue for a socket that does not read. */
  unreadBytes: 8 * 2 ** 20,
  socketsPerSeat: 20,
  socketsPerAddress: 200,
  addressMessagesPerSecond: 200,
  /** For each address, which a whole household shares. */
  requestsPerMinute: 600,
  passwordsPerMinute: 30,
  /** Imports, exports and duplicates, each counted apart. */
  copiesPerMinute: 20,
  /** Of codes, passwords and the narrator key, for each address and for each account. */
  wrongGuessesPerTenMinutes: 30,
  practicesPerMinute: 20,
  /** On the whole server. Each is cleared away `practiceMs` after it began. */
  practiceTables: 1000,
  practiceMs: 60 * 60_000,
  campaignsPerPerson: 500,
  savedPerSystem: 500,
  pictureBytes: 25 * 2 ** 20,
  picturesPerCampaign: 5000,
  importBytes: 200 * 2 ** 20,
  /** Imports and pictures on their way to one process. */
  uploadingBytes: 600 * 2 ** 20,
  addressUploadingBytes: 250 * 2 ** 20,
  /** The logs and pictures of the campaigns that one person narrates. */
  storageBytes: 4 * 2 ** 30,
  commitsPerStoryPage: 200,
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
  /** The table cannot be opened just now, and why. The socket closes, and the client tries again. */
  stalled(message: string): void;
  /** This person has no seat here, and the socket closes. */
  unseated(): void;
}

export interface ClientMessages {
  command(id: string, command: Command): void;
  /** The page of the story before a commit. Null when it cannot be read just now. */
  story(before: number, reply: (page: StoryPage | null) => void): void;
}
