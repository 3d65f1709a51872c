import { createHash } from 'node:crypto';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import type { S3Config } from '../config/s3.ts';
import { errorCode, OperatorError } from '../operator-error.ts';
import type { Store } from './storage.ts';

/** The object store is out of reach, full, or refuses us. Its message says which setting to check. */
export class StoreError extends OperatorError {
  constructor(
    readonly code: 'STORE_UNAVAILABLE' | 'STORE_FULL',
    message: string,
  ) {
    super(message);
  }
}

const CHECK_THE_KEYS = 'refuses the keys. Check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY';
const ADVICE: Record<string, string> = {
  NoSuchBucket: 'does not exist. Create it, or check S3_BUCKET',
  InvalidAccessKeyId: CHECK_THE_KEYS,
  SignatureDoesNotMatch: CHECK_THE_KEYS,
  AccessDenied: 'refuses this. The keys must be allowed to list, get, put and delete its objects',
  AuthorizationHeaderMalformed: 'is in another region. Check S3_REGION',
  PermanentRedirect: 'is in another region. Check S3_ENDPOINT and S3_REGION',
  RequestTimeTooSkewed: "refuses this machine's time. Set its clock",
};

function explain(place: string, error: unknown): StoreError {
  const say = (what: string) => `The bucket ${place} ${what}.`;
  if (!(error instanceof S3ServiceException)) {
    const cause = errorCode(error) ?? (error instanceof Error ? error.name : 'unknown');
    return new StoreError(
      'STORE_UNAVAILABLE',
      say(`does not answer (${cause}). Check S3_ENDPOINT`),
    );
  }
  const { name, $metadata } = error;
  if ($metadata.httpStatusCode === 507 || name === 'QuotaExceeded') {
    return new StoreError('STORE_FULL', say('is full'));
  }
  const advice = ADVICE[name] ?? `answered ${$metadata.httpStatusCode} ${name}`;
  return new StoreError('STORE_UNAVAILABLE', say(advice));
}

/** Everything is given, so the SDK asks no profile, environment or metadata service where to go. */
function createClient({ endpoint, region, accessKeyId, secretAccessKey }: S3Config) {
  return new S3Client({
    endpoint,
    region,
    credentials: { accessKeyId, secretAccessKey },
    defaultsMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    forcePathStyle: true,
    retryMode: 'standard',
    maxAttempts: 3,
    // Many compatible stores do not know the newer checksums. All of them know Content-MD5.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 5000 },
  });
}

const isRefusal = (error: unknown, name: string) =>
  error instanceof S3ServiceException && error.name === name;

/** `timeoutMs` is for a whole call: its tries, and reading the answer. */
export function createS3Storage(
  config: S3Config,
  { timeoutMs = 20_000, keysPerPage = 1000 } = {},
): Store {
  const client = createClient(config);
  const Bucket = config.bucket;
  const place = `${config.endpoint}/${Bucket}`;

  async function ask<T>(call: (options: { abortSignal: AbortSignal }) => Promise<T>): Promise<T> {
    try {
      return await call({ abortSignal: AbortSignal.timeout(timeoutMs) });
    } catch (error) {
      throw explain(place, error);
    }
  }

  const read = (Key: string, Range?: string) =>
    ask(async (options) => {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key, Range }), options);
        return Buffer.from((await Body?.transformToByteArray()) ?? []);
      } catch (error) {
        if (isRefusal(error, 'NoSuchKey')) return null;
        // An empty object has no first byte.
        if (isRefusal(error, 'InvalidRange')) return Buffer.alloc(0);
        throw error;
      }
    });

  return {
    place,
    async put(Key, Body) {
      const ContentMD5 = createHash('md5').update(Body).digest('base64');
      const command = new PutObjectCommand({ Bucket, Key, Body, ContentMD5 });
      await ask((options) => client.send(command, options));
    },
    get: (key) => read(key),
    // Not HEAD, whose answer is the same for a missing object and a missing bucket.
    has: async (key) => (await read(key, 'bytes=0-0')) !== null,
    async remove(Key) {
      await ask((options) => client.send(new DeleteObjectCommand({ Bucket, Key }), options));
    },
    async *keys() {
      let ContinuationToken: string | undefined;
      do {
        const command = new ListObjectsV2Command({
          Bucket,
          ContinuationToken,
          MaxKeys: keysPerPage,
        });
        const page = await ask((options) => client.send(command, options));
        for (const { Key } of page.Contents ?? []) if (Key && !Key.endsWith('/')) yield Key;
        ContinuationToken = page.IsTruncated ? page.NextContinuationToken : undefined;
      } while (ContinuationToken);
    },
  };
}
