import path from 'node:path';
import type { Config } from '../config/config.ts';
import { createDiskStorage } from './disk.ts';
import type { Store } from './storage.ts';

export const openFolder = (dataDir: string) => createDiskStorage(path.join(dataDir, 'files'));

/** The bucket if the settings name one, and otherwise a folder in DATA_DIR. It sends nothing yet. */
export async function openStorage({ s3, dataDir }: Pick<Config, 's3' | 'dataDir'>): Promise<Store> {
  if (!s3) return openFolder(dataDir);
  const { createS3Storage } = await import('./s3.ts');
  return createS3Storage(s3);
}
