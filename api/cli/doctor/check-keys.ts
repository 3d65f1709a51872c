import type { Knex } from 'knex';
import type { Config } from '#api/platform/config/config.ts';
import { keysNeeded } from '#api/platform/crypto/keyring.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { fault, notChecked, ok, warningsAmong, type Finding } from './finding.ts';

/** 32 random bytes have about 30 different values, and never this few. */
const isGuessable = (key: Buffer) => new Set(key).size < 16;

async function checkAgainstSite(db: Knex, secretKey: Buffer, oldKeys: Buffer[]) {
  try {
    const { length } = await keysNeeded(db, secretKey, oldKeys);
    return [
      ok('The keys open this database.'),
      ...warningsAmong([
        length > 1 && 'An old key is still in use. Run `sobat keys reseal`.',
        oldKeys.length >= length &&
          'OLD_SECRET_KEYS holds a key that the site no longer needs. Remove it, and keep it elsewhere for older backups.',
      ]),
    ];
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    return [fault(`${error.message} Look for your copy of the key: nothing else opens the site.`)];
  }
}

export async function checkKeys(config: Config, db: Knex | null): Promise<Finding[]> {
  const { secretKey, oldSecretKeys } = config;
  if (!secretKey) {
    return [
      fault("SECRET_KEY is not set. Set the site's key, or for a new site run `sobat init`."),
    ];
  }
  return [
    ...(db
      ? await checkAgainstSite(db, secretKey, oldSecretKeys)
      : [notChecked('the database can be read')]),
    ...warningsAmong([isGuessable(secretKey) && 'SECRET_KEY is not random. Run `sobat keys new`.']),
  ];
}
