import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import type { Knex } from 'knex';
import type { Config } from '#api/platform/config/config.ts';
import { keysNeeded } from '#api/platform/crypto/keyring.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';
import { createDiskStorage } from '#api/platform/storage/disk.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import type { Store } from '#api/platform/storage/storage.ts';
import { createFileCheck } from '#api/app/backup/file-check.ts';
import { sampleOfFiles } from '#api/app/backup/referenced-files.ts';
import { counted, sizeOf } from '#api/app/backup/wording.ts';
import { fault, faultsAmong, ok, warning, type Finding } from './finding.ts';

const SAMPLE_FROM_EACH_END = 25;
const NEARLY_FULL_BYTES = 100e6;
const LOW_BYTES = 2e9;

async function tryOut(store: Store): Promise<Finding> {
  const [key, bytes] = [`doctor-${newPublicId()}`, randomBytes(64)];
  try {
    await store.put(key, bytes);
    const read = await store.get(key).finally(() => store.remove(key));
    if (read?.equals(bytes) && !(await store.has(key))) {
      return ok(`A file was written, read and removed in ${store.place}.`);
    }
    return fault(`${store.place} does not keep what it is given. Check the disk or the bucket.`);
  } catch (error) {
    if (error instanceof OperatorError) return fault(error.message);
    return fault(
      `Cannot write in ${store.place} (${errorCode(error)}). Check that this user owns it, and that the disk has room.`,
    );
  }
}

async function checkSample(config: Config, store: Store, db: Knex): Promise<Finding[]> {
  const { secretKey, oldSecretKeys } = config;
  // A wrong key is a fault of its own, and says nothing of the documents.
  const hasKeys = secretKey && (await keysNeeded(db, secretKey, oldSecretKeys).catch(() => null));
  const opens = createFileCheck({ secretKey: hasKeys ? secretKey : null, oldSecretKeys });
  const sample = await sampleOfFiles(db, SAMPLE_FROM_EACH_END);
  const missing: string[] = [];
  const damaged: string[] = [];
  for (const { key } of sample) {
    const bytes = await store.get(key);
    if (!bytes) missing.push(key);
    else if (!opens(key, bytes)) damaged.push(key);
  }
  const ofSample = `a sample of ${counted(sample.length, 'file')}`;
  const faults = faultsAmong([
    missing.length > 0 &&
      `${store.place} lacks ${missing.length} of ${ofSample}, such as ${missing[0]}. Check DATA_DIR and the S3 settings, or restore a backup.`,
    damaged.length > 0 &&
      `${damaged.length} of ${ofSample} in ${store.place} will not open, such as ${damaged[0]}. Check the disk, and take them from a backup.`,
  ]);
  if (faults.length > 0 || sample.length === 0) return faults;
  return [ok(`A sample of ${counted(sample.length, 'file')} is there, and opens.`)];
}

async function checkRoom(dataDir: string): Promise<Finding> {
  const { bavail, bsize } = await statfs(dataDir);
  const free = bavail * bsize;
  const text = `DATA_DIR's disk has ${sizeOf(free)} free.`;
  if (free >= LOW_BYTES) return ok(text);
  return (free < NEARLY_FULL_BYTES ? fault : warning)(`${text} Make room, or use a larger disk.`);
}

export async function checkStorage(config: Config, db: Knex | null): Promise<Finding[]> {
  const { s3, dataDir } = config;
  const store = await openStorage(config);
  // A folder made here might belong to the wrong user, so the trial goes in one that exists.
  const folder = [store.place, dataDir].find(existsSync);
  const trialStore = s3 ? store : folder && createDiskStorage(folder);
  const trial = trialStore
    ? await tryOut(trialStore)
    : warning(`DATA_DIR, ${dataDir}, does not exist. Check the setting, or run \`sobat init\`.`);

  const isReachable = !s3 || trial.level === 'ok';
  return [
    trial,
    ...(db && isReachable ? await checkSample(config, store, db) : []),
    ...(existsSync(dataDir) ? [await checkRoom(dataDir)] : []),
  ];
}
