import type { ColumnDefinitionBuilder, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const belongsTo = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete('cascade');

/** Forward only, and in the SQL that SQLite and Postgres both speak. A released one is never edited. */
export const migrations: Record<string, Migration> = {
  '001-commit-log': {
    async up({ schema }) {
      await schema
        .createTable('users')
        .addColumn('id', 'text', key)
        .addColumn('created_at', 'bigint', required)
        .execute();
      await schema
        .createTable('sessions')
        .addColumn('id', 'text', key)
        .addColumn('user_id', 'text', belongsTo('users.id'))
        .addColumn('expires_at', 'bigint', required)
        .execute();
      await schema.createIndex('sessions_by_user').on('sessions').column('user_id').execute();
      await schema
        .createTable('campaigns')
        .addColumn('id', 'text', key)
        .addColumn('name', 'text', required)
        .addColumn('system', 'text', required)
        .addColumn('invite', 'text', (column) => column.notNull().unique())
        .addColumn('narrator_id', 'text', (column) => column.notNull().references('users.id'))
        .addColumn('created_at', 'bigint', required)
        .execute();
      await schema
        .createTable('members')
        .addColumn('campaign_id', 'text', belongsTo('campaigns.id'))
        .addColumn('user_id', 'text', belongsTo('users.id'))
        .addColumn('seat', 'text', required)
        .addColumn('removed', 'integer', required)
        .addPrimaryKeyConstraint('members_key', ['user_id', 'campaign_id'])
        .addUniqueConstraint('members_by_seat', ['campaign_id', 'seat'])
        .execute();
      // No foreign key: tables share each write, and one bad row must not fail the others.
      await schema
        .createTable('commits')
        .addColumn('campaign_id', 'text', required)
        .addColumn('seq', 'integer', required)
        .addColumn('command_id', 'text', required)
        .addColumn('at', 'bigint', required)
        .addColumn('format', 'integer', required)
        .addColumn('body', 'text', required)
        .addPrimaryKeyConstraint('commits_key', ['campaign_id', 'seq'])
        .addUniqueConstraint('commits_by_command', ['campaign_id', 'command_id'])
        .execute();
      await schema
        .createTable('snapshots')
        .addColumn('campaign_id', 'text', (column) =>
          belongsTo('campaigns.id')(column).primaryKey(),
        )
        .addColumn('seq', 'integer', required)
        .addColumn('version', 'text', required)
        .addColumn('state', 'text', required)
        .execute();
    },
  },
};
