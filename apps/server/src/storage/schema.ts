import type { ColumnType, Kysely } from 'kysely';

/** Milliseconds since 1970. Postgres hands a bigint back as a string. */
type Time = ColumnType<number | string, number, number>;

export interface Schema {
  users: { id: string; created_at: Time };
  /** `id` is the SHA-256 of the cookie's value. */
  sessions: { id: string; user_id: string; expires_at: Time };
  campaigns: {
    id: string;
    name: string;
    system: string;
    invite: string;
    narrator_id: string;
    created_at: Time;
  };
  /** Which seat is whose. Whether that seat is at the table is for the log to say; `removed` serves the dashboard. */
  members: { campaign_id: string; user_id: string; seat: string; removed: number };
  commits: {
    campaign_id: string;
    seq: number;
    command_id: string;
    at: Time;
    format: number;
    body: string;
  };
  snapshots: { campaign_id: string; seq: number; version: string; state: string };
}

export type Database = Kysely<Schema>;
