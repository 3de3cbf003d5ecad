import { sql } from 'kysely';
import type { ColumnDefinitionBuilder as Column, ColumnDataType, Kysely, Migration } from 'kysely';
import { foldAccountKeys } from '../storage/account-keys.ts';
import { orderUndatedHolders } from '../storage/seat-owners.ts';
import type { Database } from './schema.ts';

const required = (column: Column) => column.notNull();
const optional = (column: Column) => column;
const counter = (column: Column) => column.notNull().defaultTo(0);
const unique = (column: Column) => column.notNull().unique();
const belongsTo = (parent: string) => (column: Column) =>
  column.notNull().references(parent).onDelete('cascade');

type Columns = Record<string, [type: ColumnDataType, rule?: (column: Column) => Column]>;

async function createTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Columns,
): Promise<void> {
  await Object.entries(columns)
    .reduce(
      (table, [column, [type, rule = required]]) => table.addColumn(column, type, rule),
      db.schema.createTable(name),
    )
    .addPrimaryKeyConstraint(`${name}_key`, key as never[])
    .execute();
}

const indexOn = (db: Kysely<unknown>, table: string, ...columns: string[]) =>
  db.schema
    .createIndex(`${table}_by_${columns.at(-1)}`)
    .on(table)
    .columns(columns);

/** Forward only, and in the SQL that SQLite and Postgres both speak. A released one is never edited. */
export const migrations: Record<string, Migration> = {
  '001-campaigns': {
    async up(db) {
      const user_id: Columns[string] = ['text', belongsTo('users.id')];
      const campaign_id: Columns[string] = ['text', belongsTo('campaigns.id')];

      await createTable(db, 'users', ['id'], { id: ['text'], created_at: ['bigint'] });
      await createTable(db, 'accounts', ['user_id'], {
        user_id,
        name: ['text'],
        name_key: ['text', unique],
        password: ['text'],
      });
      await createTable(db, 'sessions', ['id'], { id: ['text'], user_id, expires_at: ['bigint'] });
      await createTable(db, 'campaigns', ['id'], {
        id: ['text'],
        system: ['text'],
        invite: ['text', unique],
        screen: ['text'],
        dice_secret: ['text'],
        name: ['text'],
        narrator_seat: ['text'],
        characters: ['text'],
        log_bytes: ['bigint', counter],
        measured_seq: ['integer', counter],
        created_at: ['bigint'],
        ends_at: ['bigint', optional],
      });
      await createTable(db, 'codes', ['code'], {
        code: ['text'],
        campaign_id,
        expires_at: ['bigint'],
      });
      await createTable(db, 'members', ['user_id', 'campaign_id'], {
        campaign_id,
        user_id,
        seat: ['text'],
        seated: ['integer'],
        archived: ['integer'],
      });
      await createTable(db, 'links', ['id'], {
        id: ['text'],
        campaign_id,
        seat: ['text'],
        expires_at: ['bigint'],
      });
      // No foreign key: tables share each write, and one bad row must not fail the others.
      await createTable(db, 'commits', ['campaign_id', 'seq'], {
        campaign_id: ['text'],
        seq: ['integer'],
        command_id: ['text'],
        at: ['bigint'],
        format: ['integer'],
        body: ['text'],
      });
      await createTable(db, 'snapshots', ['campaign_id'], {
        campaign_id,
        seq: ['integer'],
        version: ['text'],
        state: ['text'],
      });
      await createTable(db, 'story', ['campaign_id', 'seq'], {
        campaign_id,
        seq: ['integer'],
        text: ['text'],
        strikes: ['integer', optional],
      });
      await createTable(db, 'pictures', ['campaign_id', 'id'], {
        campaign_id,
        id: ['text'],
        webp: ['bytea'],
        created_at: ['bigint'],
      });
      await createTable(db, 'saved', ['user_id', 'id'], {
        id: ['text'],
        user_id,
        system: ['text'],
        title: ['text'],
        sheets: ['text'],
      });

      await indexOn(db, 'commits', 'campaign_id', 'command_id').unique().execute();
      // Empty until a later version writes here, so it costs play nothing and finds such a row at once.
      await indexOn(db, 'commits', 'format').where(sql.ref('format'), '>', 1).execute();
      await indexOn(db, 'campaigns', 'ends_at').execute();
      await indexOn(db, 'sessions', 'user_id').execute();
      await indexOn(db, 'members', 'campaign_id').execute();
    },
  },

  '002-devices-and-costs': {
    async up(db) {
      const add = (table: string, column: string, type: ColumnDataType, rule = counter) =>
        db.schema.alterTable(table).addColumn(column, type, rule).execute();

      await add('sessions', 'device', 'text', (column) => column.notNull().defaultTo(''));
      await add('sessions', 'seen_at', 'bigint');
      await add('members', 'joined_at', 'bigint');
      await add('members', 'must_ask', 'integer');
      await createTable(db, 'charges', ['campaign_id', 'seat'], {
        campaign_id: ['text', belongsTo('campaigns.id')],
        seat: ['text'],
        bytes: ['bigint'],
      });
      await createTable(db, 'facts', ['name'], { name: ['text'], value: ['text'] });
      await createTable(db, 'story_progress', ['campaign_id'], {
        campaign_id: ['text', belongsTo('campaigns.id')],
        version: ['text'],
        seq: ['integer'],
      });
      await orderUndatedHolders(db as Database);
      // Left by imports that were killed before their campaign had a row.
      await sql`delete from commits where campaign_id not in (select id from campaigns)`.execute(
        db,
      );
    },
  },

  // Each new format needs one like this, or every move would be written to the index too.
  '003-format-2': {
    async up(db) {
      await db.schema.dropIndex('commits_by_format').execute();
      await indexOn(db, 'commits', 'format').where(sql.ref('format'), '>', 2).execute();
    },
  },

  '004-folded-names': { up: (db) => foldAccountKeys(db as Database) },

  '005-light-pictures': {
    up: (db) => db.schema.alterTable('pictures').addColumn('light', 'bytea').execute(),
  },

  '006-notices': {
    async up(db) {
      const campaign_id: Columns[string] = ['text', belongsTo('campaigns.id')];
      await createTable(db, 'push_keys', ['id'], {
        id: ['integer'],
        public_key: ['text'],
        private_key: ['text'],
      });
      await createTable(db, 'push_devices', ['session_id'], {
        session_id: ['text', belongsTo('sessions.id')],
        endpoint: ['text'],
        settings: ['text'],
        home: ['text'],
        created_at: ['bigint'],
      });
      await createTable(db, 'webhooks', ['campaign_id'], {
        campaign_id,
        address: ['text'],
        seat: ['text'],
        topics: ['text'],
      });
      await createTable(db, 'deliveries', ['campaign_id', 'listener'], {
        campaign_id,
        listener: ['text'],
        session_id: ['text', (column) => column.references('sessions.id').onDelete('cascade')],
        revision: ['text'],
        seq: ['integer'],
        free_at: ['bigint'],
        wake_at: ['bigint'],
        sending: ['integer'],
        memory: ['text'],
      });
      await indexOn(db, 'deliveries', 'wake_at').execute();
      await indexOn(db, 'deliveries', 'session_id').execute();
    },
  },

  '007-posts': {
    async up(db) {
      await createTable(db, 'posts', ['campaign_id'], {
        campaign_id: ['text', belongsTo('campaigns.id')],
        seq: ['integer'],
        due_at: ['bigint', optional],
        waiting: ['text'],
      });
      await indexOn(db, 'posts', 'due_at').execute();
    },
  },

  '008-seat-keys': {
    async up(db) {
      await db.schema.alterTable('users').addColumn('seat_key', 'text').execute();
      await indexOn(db, 'users', 'seat_key').unique().execute();
    },
  },
};
