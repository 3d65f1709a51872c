import type { Knex } from 'knex';
import { migrations } from '#api/migrations/all.ts';
import type { Config } from '#api/platform/config/config.ts';
import { openVault, refuseWrongKeys } from '#api/platform/crypto/keyring.ts';
import { connect } from '#api/platform/db/connect.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { createDecoder } from '#api/documents/decoder.ts';
import { createLog } from '#api/platform/log.ts';
import { createSmtpMailer } from '#api/platform/mail/mailer.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { createPhonePe } from '#api/platform/phonepe/client.ts';
import type { Services } from '#api/platform/services.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import { TABLES } from './tables.ts';

export interface Site {
  app: Services;
  /** The migrations that opening it applied. */
  migrated: string[];
  close(): Promise<void>;
}

/** Checked before anything is written, migrations included. */
async function refuseOthersDatabase(db: Knex, config: Config, secretKey: Buffer) {
  if (!(await db.schema.hasTable('settings'))) return;
  const kind = await readStored(db, 'siteKind');
  if (kind && kind !== config.kind) {
    throw new OperatorError(
      kind === 'demo'
        ? 'This database holds demo data. Give a real site a database and DATA_DIR of its own.'
        : 'This database holds a real site. Run the demo without its DATABASE_URL or DATA_DIR.',
    );
  }
  await refuseWrongKeys(db, secretKey, config.oldSecretKeys);
}

/** Connects, brings the schema up to date and wires the services. It does not listen. */
export async function openSite(config: Config, given: Partial<Services> = {}): Promise<Site> {
  if (!config.secretKey) throw new OperatorError('SECRET_KEY is not set. Run `sobat init` first.');
  const db = await connect(config);
  try {
    await refuseOthersDatabase(db, config, config.secretKey);
    const migrated = await migrate(db, migrations);
    if (!(await readStored(db, 'siteKind'))) await writeStored(db, 'siteKind', config.kind);
    const vault = await openVault(db, config.secretKey, config.oldSecretKeys);

    const now = given.now ?? Date.now;
    const app: Services = {
      config,
      db,
      vault,
      tables: TABLES,
      now,
      log: given.log ?? createLog(config.logLevel),
      storage: await openStorage(config),
      decoder: createDecoder(),
      mailer: config.smtpUrl ? createSmtpMailer(config.smtpUrl) : null,
      gateway: config.gateway && createPhonePe(config.gateway, now),
      fetchPushService: fetch,
      ...given,
    };
    async function close() {
      await app.decoder.close();
      await db.destroy();
    }
    return { app, migrated, close };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function withSite<T>(
  config: Config,
  given: Partial<Services>,
  work: (site: Site) => Promise<T> | T,
): Promise<T> {
  const site = await openSite(config, given);
  try {
    return await work(site);
  } finally {
    await site.close();
  }
}
