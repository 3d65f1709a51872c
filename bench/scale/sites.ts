import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { createConnection } from 'mysql2/promise';
import { mysqlOptions } from '#api/platform/db/mysql-options.ts';
import { readConfig } from '#api/platform/config/config.ts';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { buildSite } from './data/build.ts';
import { CREATE_PLAIN_TABLE } from './data/plain-table.ts';

type Engine = 'mysql' | 'sqlite';

/** Written last, so a build that was cut short is started again. */
interface Built {
  secretKey: string;
  viewerIds: number[];
}

async function emptyDatabases(serverUrl: string, site: string, plain: string) {
  const connection = await createConnection(mysqlOptions(serverUrl));
  try {
    for (const name of [site, plain]) {
      await connection.query('drop database if exists ??', [name]);
      await connection.query('create database ??', [name]);
    }
    await connection.query('use ??', [plain]);
    await connection.query(CREATE_PLAIN_TABLE);
  } finally {
    await connection.end();
  }
}

/** A site of `size` members under `folder`, on SQLite if there is no server. It is built once. */
export async function prepareSite(folder: string, serverUrl: string | null, size: number) {
  const engine: Engine = serverUrl ? 'mysql' : 'sqlite';
  const label = `${serverUrl ? 'MySQL' : 'SQLite'} at ${size.toLocaleString('en')}`;
  const dataDir = path.resolve(folder, `${engine}-${size}`);
  const record = path.join(dataDir, 'built.json');
  const [database, plainDatabase] = [`sobat_bench_${size}`, `sobat_bench_${size}_plain`];
  const plainUrl = serverUrl && new URL(`/${plainDatabase}`, serverUrl).href;
  const place = {
    DATA_DIR: dataDir,
    ...(serverUrl && { DATABASE_URL: new URL(`/${database}`, serverUrl).href }),
    // Kept data must not lose its unpaid members as it ages.
    KEEP_UNPAID_DAYS: '3650',
  };

  if (!existsSync(record)) {
    console.log(`Building ${label}`);
    await rm(dataDir, { recursive: true, force: true });
    if (serverUrl) await emptyDatabases(serverUrl, database, plainDatabase);
    const viewerIds = await buildSite(readConfig(place, 'live'), size, plainUrl);
    const built: Built = { secretKey: newSecretKey(), viewerIds };
    await writeFile(record, JSON.stringify(built));
  }

  const { secretKey, viewerIds } = JSON.parse(await readFile(record, 'utf8')) as Built;
  return {
    engine,
    size,
    label,
    plainUrl,
    viewerIds,
    settings: { ...place, SECRET_KEY: secretKey, NIGHTLY_BACKUP: 'off' },
  };
}

export type Site = Awaited<ReturnType<typeof prepareSite>>;
