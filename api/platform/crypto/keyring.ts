import type { Knex } from 'knex';
import { readStored, writeStored } from '../db/stored-settings.ts';
import { OperatorError } from '../operator-error.ts';
import { createVault, digestKeyOf, keyIdOf, type Vault } from './vault.ts';

/** What the database knows of its keys. It is stored sealed with the present one. */
interface Keyring {
  /** In base64, first to last. */
  earlierDigestKeys: string[];
  /** The ids of old keys with which something may still be sealed. */
  stillNeeded: string[];
}

const PURPOSE = 'keyring';
const WATCH_MS = 1000;

async function readKeyring(db: Knex, vault: Vault): Promise<Keyring> {
  const sealed = await readStored(db, 'keyring');
  if (!sealed) return { earlierDigestKeys: [], stillNeeded: [] };
  return JSON.parse(vault.openText(sealed, PURPOSE)) as Keyring;
}

const writeKeyring = (db: Knex, vault: Vault, keyring: Keyring) =>
  writeStored(db, 'keyring', vault.sealText(JSON.stringify(keyring), PURPOSE));

/** The keyring as it is to be under `secretKey`. Refuses if a key that is needed is not given. */
async function planKeyring(db: Knex, secretKey: Buffer, oldKeys: readonly Buffer[]) {
  const given = new Map([secretKey, ...oldKeys].map((key) => [keyIdOf(key), key]));
  const keyId = keyIdOf(secretKey);
  const lastId = (await readStored(db, 'keyId')) ?? keyId;
  const lastKey = given.get(lastId);
  if (!lastKey) {
    throw new OperatorError('SECRET_KEY is not the key that this database was sealed with.');
  }
  const keyring = await readKeyring(db, createVault(lastKey));
  if (keyring.stillNeeded.some((id) => !given.has(id))) {
    throw new OperatorError(
      'OLD_SECRET_KEYS lacks a key that is still needed. Put it back, then run `sobat keys reseal`.',
    );
  }
  if (lastId === keyId) return { keyring, isNewKey: false };
  keyring.earlierDigestKeys.push(digestKeyOf(lastKey).toString('base64'));
  keyring.stillNeeded = [...keyring.stillNeeded, lastId].filter((id) => id !== keyId);
  return { keyring, isNewKey: true };
}

export async function refuseWrongKeys(db: Knex, secretKey: Buffer, oldKeys: readonly Buffer[]) {
  await planKeyring(db, secretKey, oldKeys);
}

/** The ids of the keys without which the site cannot be opened, `secretKey` first. It only reads. */
export async function keysNeeded(db: Knex, secretKey: Buffer, oldKeys: readonly Buffer[]) {
  const { keyring } = await planKeyring(db, secretKey, oldKeys);
  return [keyIdOf(secretKey), ...keyring.stillNeeded];
}

/** From here on the database is sealed with `secretKey`, whether or not it was before. */
export async function openVault(db: Knex, secretKey: Buffer, oldKeys: readonly Buffer[]) {
  // The usual start writes nothing, so that it works on a full disk.
  const isKnown = (await readStored(db, 'keyId')) === keyIdOf(secretKey);
  return db.transaction(async (tx) => {
    // Writing first takes a lock, so that servers which start together take a new key up once.
    const row = { name: 'keyId', value: keyIdOf(secretKey) };
    if (!isKnown) await tx('settings').insert(row).onConflict('name').merge(['name']);
    const { keyring, isNewKey } = await planKeyring(tx, secretKey, oldKeys);
    const earlierDigestKeys = keyring.earlierDigestKeys.map((key) => Buffer.from(key, 'base64'));
    const vault = createVault(secretKey, { oldKeys, earlierDigestKeys });
    if (isNewKey) {
      await writeKeyring(tx, vault, keyring);
      await writeStored(tx, 'keyId', vault.keyId);
    }
    return vault;
  });
}

/**
 * `replaced` rejects once another process has taken a new key up. A server that went on would seal
 * with the old key what `keys reseal` has already passed.
 */
export function watchKey(db: Knex, vault: Vault) {
  let timer: NodeJS.Timeout | undefined;
  const replaced = new Promise<never>((_, reject) => {
    async function look() {
      const keyId = await readStored(db, 'keyId').catch(() => undefined);
      if (keyId === undefined || keyId === vault.keyId) return;
      reject(new OperatorError('SECRET_KEY has been changed. Start this server with the new one.'));
    }
    timer = setInterval(() => void look(), WATCH_MS).unref();
  });
  return { replaced, stop: () => clearInterval(timer) };
}

export const oldKeysNeeded = async (db: Knex, vault: Vault) =>
  (await readKeyring(db, vault)).stillNeeded;

/** Once nothing is sealed with them. */
export async function releaseOldKeys(db: Knex, vault: Vault): Promise<void> {
  await writeKeyring(db, vault, { ...(await readKeyring(db, vault)), stillNeeded: [] });
}
