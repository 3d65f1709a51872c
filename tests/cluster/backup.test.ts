import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '#api/app/backup/back-up.ts';
import {
  contentsOf,
  copyExactly,
  emptyFolder,
  scratchFolder,
} from '#api/app/backup/testing/places.ts';
import { examineSite } from '#api/cli/doctor/examine-site.ts';
import { migrations } from '#api/migrations/all.ts';
import { createS3Storage } from '#api/platform/storage/s3.ts';
import { createBucket, settingsOf } from './bucket.ts';

const STORED = path.join(import.meta.dirname, '../../api/migrations/backups/019');

test('a backup goes into a bucket and out again, and the doctor reads the bucket', async () => {
  const { secretKey } = JSON.parse(await readFile(path.join(STORED, 'answers.json'), 'utf8'));
  const keys = { secretKey: Buffer.from(secretKey, 'base64') };
  const first = path.join(STORED, 'site.backup');
  const second = path.join(await scratchFolder(), 'second.backup');
  const s3 = await createBucket();
  const inBucket = async () => ({ ...(await emptyFolder(keys)), storage: createS3Storage(s3) });

  const site = await inBucket();
  await copyExactly(site, first);
  await expect(copyExactly(await inBucket(), first)).rejects.toThrow(/holds a site's photos/);
  await backUp(site, second);
  const [direct, roundabout] = [await emptyFolder(keys), await emptyFolder(keys)];
  await copyExactly(direct, first);
  await copyExactly(roundabout, second);
  expect(await contentsOf(roundabout)).toEqual(await contentsOf(direct));

  async function storageFindings(secretAccessKey) {
    const env = { DATA_DIR: site.config.dataDir, ...settingsOf({ ...s3, secretAccessKey }) };
    const settingsFile = path.join(env.DATA_DIR, 'no-settings');
    let said = '';
    for await (const found of examineSite({ env, settingsFile, migrations, now: 0 })) {
      if (found.area === 'Storage') said += `${found.level} ${found.text}\n`;
    }
    return said;
  }
  expect(await storageFindings(s3.secretAccessKey)).toMatch(/^ok .*\nok A sample of 8 files/);
  expect(await storageFindings('wrong')).toMatch(/^fault .*S3_SECRET_ACCESS_KEY/);
});
