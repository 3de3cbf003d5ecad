import type { Database } from './schema.ts';

export async function factIn(db: Database, name: string): Promise<string | undefined> {
  const row = db.selectFrom('facts').select('value').where('name', '=', name);
  return (await row.executeTakeFirst())?.value;
}

export async function setFact(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
