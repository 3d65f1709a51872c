import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import type { Knex } from 'knex';
import type { Config } from '#api/platform/config/config.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';
import { createDiskStorage } from '#api/platform/storage/disk.ts';
import { openStorage } from '#api/platform/storage/open-storage.ts';
import type { Store } from '#api/platform/storage/storage.ts';
import { sampleOfFiles } from '../backup/referenced-files.ts';
import { counted, sizeOf } from '../backup/wording.ts';
import { fault, ok, warning, type Finding } from './finding.ts';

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

async function checkSample(store: Store, db: Knex): Promise<Finding[]> {
  const sample = await sampleOfFiles(db, SAMPLE_FROM_EACH_END);
  const missing: string[] = [];
  for (const { key } of sample) if (!(await store.has(key))) missing.push(key);
  if (sample.length === 0) return [];
  if (missing.length === 0) return [ok(`A sample of ${counted(sample.length, 'file')} is there.`)];
  return [
    fault(
      `${store.place} lacks ${missing.length} of a sample of ${counted(sample.length, 'file')}, such as ${missing[0]}. Check DATA_DIR and the S3 settings, or restore a backup.`,
    ),
  ];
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
    ...(db && isReachable ? await checkSample(store, db) : []),
    ...(existsSync(dataDir) ? [await checkRoom(dataDir)] : []),
  ];
}
