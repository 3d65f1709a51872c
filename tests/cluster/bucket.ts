import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { inject, vi } from 'vitest';
import type { S3Config } from '#api/platform/config/s3.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { createS3Storage } from '#api/platform/storage/s3.ts';

const ONCE_IT_IS_UP = { timeout: 120_000, interval: 200 };

/** An empty bucket on the suite's SeaweedFS, ready to be written to. */
export async function createBucket(): Promise<S3Config> {
  const config = { ...inject('seaweed'), region: 'us-east-1', bucket: `sobat-${newPublicId()}` };
  const { endpoint, region, bucket, ...credentials } = config;
  const client = new S3Client({
    endpoint,
    region,
    credentials,
    forcePathStyle: true,
    defaultsMode: 'standard',
  });
  await vi.waitFor(() => client.send(new CreateBucketCommand({ Bucket: bucket })), ONCE_IT_IS_UP);
  client.destroy();

  const store = createS3Storage(config);
  await vi.waitFor(() => store.put('probe', Buffer.from('probe')), ONCE_IT_IS_UP);
  await store.remove('probe');
  return config;
}

export const settingsOf = (config: S3Config) => ({
  S3_ENDPOINT: config.endpoint,
  S3_REGION: config.region,
  S3_BUCKET: config.bucket,
  S3_ACCESS_KEY_ID: config.accessKeyId,
  S3_SECRET_ACCESS_KEY: config.secretAccessKey,
});
