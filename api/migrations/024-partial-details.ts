import type { Knex } from 'knex';

const BATCH = 500;

interface Row {
  id: number;
  details: string;
  importedDetails: string | null;
}

/** A saved group wins over an imported one. */
const merged = ({ details, importedDetails }: Row) =>
  JSON.stringify({ ...JSON.parse(importedDetails ?? '{}'), ...JSON.parse(details) });

/** Moves the groups that an import left partial into `details`, and drops their column. */
export async function up(db: Knex): Promise<void> {
  if (!(await db.schema.hasColumn('members', 'importedDetails'))) return;

  for (let lastId = 0; ;) {
    const rows = await db<Row>('members')
      .select('id', 'details', 'importedDetails')
      .where('id', '>', lastId)
      .whereNotNull('importedDetails')
      .orderBy('id')
      .limit(BATCH);
    if (rows.length === 0) break;
    // One statement for the batch, because MySQL commits each to disk.
    const details = db.raw(
      `case id ${'when ? then ? '.repeat(rows.length)}end`,
      rows.flatMap((row) => [row.id, merged(row)]),
    );
    const ids = rows.map(({ id }) => id);
    await db('members').whereIn('id', ids).update({ details, importedDetails: null });
    lastId = Math.max(...ids);
  }

  // Not knex's dropColumn: on SQLite it rebuilds the table, which deletes every child row.
  await db.raw('alter table members drop column importedDetails');
}
