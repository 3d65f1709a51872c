import type { Knex } from 'knex';
import { DEMO_LOGINS, DEMO_PASSWORD } from '#api/demo/seed/logins.ts';
import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { migrations } from '#api/migrations/all.ts';
import type { Config } from '#api/platform/config/config.ts';
import { hashPassword } from '#api/platform/crypto/passwords.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { connect } from '#api/platform/db/connect.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import { progressBar } from '../progress.ts';
import { openSqliteLoader } from './loader.ts';
import { openMysqlLoader } from './mysql-loader.ts';
import { createRowInventor } from './rows.ts';
import { addViewers } from './add-viewers.ts';

const BATCH = 100;

const OWNER_ID = 1;

async function openOffice(db: Knex, passwordHash: string, now: number) {
  await db('staff').insert({
    id: OWNER_ID,
    publicId: newPublicId(),
    name: 'Sunanda Karmarkar',
    mobileNumber: DEMO_LOGINS.owner,
    role: 'owner',
    passwordHash,
    passwordChosenAt: now,
    createdAt: now,
  });
  await writeStored(db, 'authenticator', 'optional');
}

/** Fills an empty database with `size` members, and returns the ids of those to sign in. */
export async function buildSite(config: Config, size: number, plainUrl: string | null) {
  const now = Date.now();
  const db = await connect(config);
  try {
    await migrate(db, migrations);
    const passwordHash = await hashPassword(DEMO_PASSWORD);
    await openOffice(db, passwordHash, now);

    const addMember = createRowInventor({ config, size, now, passwordHash, staffId: OWNER_ID });
    const loader = await (config.databaseUrl && plainUrl
      ? openMysqlLoader(config.databaseUrl, plainUrl)
      : openSqliteLoader(db));
    const show = progressBar('  members', size);
    for (let id = 1; id <= size; id++) {
      addMember(id, loader.add);
      if (id % BATCH === 0 || id === size) await loader.flush();
      show(id);
    }
    console.log('  indexing');
    await loader.finish();
    await db.transaction((trx) => recountTallies({ db: trx, now: () => now }));
    // A site that began with this release has no older text to mask.
    await writeStored(db, 'maskedTexts', JSON.stringify({ step: Number.MAX_SAFE_INTEGER }));
    return await addViewers(db, now);
  } finally {
    await db.destroy();
  }
}
