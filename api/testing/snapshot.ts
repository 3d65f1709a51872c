import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { isMysql } from '#api/platform/db/dialect.ts';
import type { TestSite } from './test-site.ts';

const COUNTERS = ['rate_limits', 'migrations_lock'];

/** Every row of every table, but for the counters that any request may move. */
export async function allRows({ app: { db } }: TestSite) {
  const names = (await (isMysql(db)
    ? db('information_schema.tables').whereRaw('table_schema = database()').pluck('TABLE_NAME')
    : db('sqlite_master').where({ type: 'table' }).pluck('name'))) as string[];
  const tables: Record<string, unknown[]> = {};
  for (const name of names) if (!COUNTERS.includes(name)) tables[name] = await db(name);
  return tables;
}

/** Every stored photo and document, by path. */
export async function storedFiles({ app }: TestSite) {
  const entries = await readdir(app.config.dataDir, { recursive: true, withFileTypes: true });
  const files: Record<string, Buffer> = {};
  for (const entry of entries) {
    const file = path.join(entry.parentPath, entry.name);
    const key = path.relative(app.config.dataDir, file).replaceAll(path.sep, '/');
    if (entry.isFile() && key.startsWith('files/')) files[key] = await readFile(file);
  }
  return files;
}
