import type { ColumnType, Generated, Kysely } from 'kysely';

/** Milliseconds since 1970. Postgres hands a bigint back as a string. */
type Time = ColumnType<number | string, number, number>;

export interface Schema {
  /** `seat_key` is the SHA-256 of a guest's seat key. */
  users: { id: string; created_at: Time; seat_key: Generated<string | null> };
  /** Optional. `name_key` is the name folded, but see `foldAccountKeys`. */
  accounts: { user_id: string; name: string; name_key: string; password: string };
  /** One for each device. `id` is the SHA-256 of the cookie's value, and `device` names its browser. */
  sessions: {
    id: string;
    user_id: string;
    expires_at: Time;
    device: Generated<string>;
    seen_at: Generated<number | string>;
  };
  /** `name`, `narrator_seat` and `characters` repeat what the log says, for the dashboard. */
  campaigns: {
    id: string;
    system: string;
    invite: string;
    screen: string;
    /** Every key to this campaign's dice comes from it. No export or backup holds it. */
    dice_secret: string;
    name: string;
    narrator_seat: string;
    characters: string;
    /** The size of the log as far as `measured_seq`. */
    log_bytes: Generated<number | string>;
    measured_seq: Generated<number>;
    created_at: Time;
    /** When a practice table is cleared away. Null for a real campaign. */
    ends_at: ColumnType<number | string | null, number | null, number | null>;
  };
  codes: { code: string; campaign_id: string; expires_at: Time };
  /** Which seat is whose. Whether that seat is at the table is for the log to say; `seated` repeats it. */
  members: {
    campaign_id: string;
    user_id: string;
    seat: string;
    seated: number;
    archived: number;
    /** Of those who hold one seat, the earliest is its owner, and the others came by a link. */
    joined_at: Generated<number | string>;
    /** This person's hold on a seat was ended, so the invite alone does not seat them again. */
    must_ask: Generated<number>;
  };
  /** How much of a campaign's log each player has caused. */
  charges: { campaign_id: string; seat: string; bytes: number | string };
  /** A row for each table that plays by post, as of the commit `seq`. `waiting` is JSON. */
  posts: {
    campaign_id: string;
    seq: number;
    due_at: ColumnType<number | string | null, number | null, number | null>;
    waiting: string;
  };
  /** What the server notes about the database itself. No backup holds it. */
  facts: { name: string; value: string };
  /** One-time links to a seat. `id` is the SHA-256 of the link's token. */
  links: { id: string; campaign_id: string; seat: string; expires_at: Time };
  commits: {
    campaign_id: string;
    seq: number;
    command_id: string;
    at: Time;
    format: number;
    body: string;
  };
  snapshots: { campaign_id: string; seq: number; version: string; state: string };
  /** An index for search, which can be rebuilt from the log. */
  story: { campaign_id: string; seq: number; text: string; strikes: number | null };
  /** The rows of `story` up to `seq` are in the wording of `version`. Any later ones are left over from another. */
  story_progress: { campaign_id: string; version: string; seq: number };
  pictures: {
    campaign_id: string;
    id: string;
    webp: ColumnType<Uint8Array | ArrayBuffer, Buffer>;
    /** A cache: the smaller copy of a large one. */
    light: ColumnType<Uint8Array | ArrayBuffer | null, never, Buffer>;
    created_at: Time;
  };
  /** A person's foes and encounters, kept across campaigns. `sheets` is JSON. */
  saved: { id: string; user_id: string; system: string; title: string; sheets: string };
  /** One row: the pair that signs every push. */
  push_keys: { id: number; public_key: string; private_key: string };
  /** `settings` is JSON. `home` is the public address that the device came by, if it did. */
  push_devices: {
    session_id: string;
    endpoint: string;
    settings: string;
    home: string;
    created_at: Time;
  };
  /** `address` is a secret. `seat` is the narrator who set it, and `topics` is JSON. */
  webhooks: { campaign_id: string; address: string; seat: string; topics: string };
  /** How much of a campaign a device or its webhook has been told. See `Place`. */
  deliveries: {
    campaign_id: string;
    listener: string;
    session_id: string | null;
    revision: string;
    seq: number;
    free_at: Time;
    wake_at: Time;
    sending: number;
    memory: string;
  };
}

export type Database = Kysely<Schema>;
