import { OperatorError } from '../operator-error.ts';
import { line, matching, readSetting, url, type Environment, type Format } from './reader.ts';

const NAMES = [
  'S3_ENDPOINT',
  'S3_REGION',
  'S3_BUCKET',
  'S3_ACCESS_KEY_ID',
  'S3_SECRET_ACCESS_KEY',
] as const;

const endpoint = url(
  'an address with no path, such as https://s3.ap-south-1.amazonaws.com',
  ['http:', 'https:'],
  ({ pathname, username }) => pathname === '/' && !username,
);

const region = matching("a region's name, such as ap-south-1", /^[a-z\d][a-z\d-]*$/i);
const bucket = matching("a bucket's name alone, such as sobat-files", /^[a-z\d][\w.-]{2,62}$/i);

/** `null` when no S3 setting is given, and files are on disk. If one is set, all are required. */
export function readS3(env: Environment) {
  const given = NAMES.find((name) => env[name]?.trim());
  if (!given) return null;

  function needed<T>(name: (typeof NAMES)[number], format: Format<T>): T {
    const value = readSetting(env, name, format);
    if (value === undefined) throw new OperatorError(`${name} must be set, because ${given} is.`);
    return value;
  }
  return {
    endpoint: needed('S3_ENDPOINT', endpoint).origin,
    region: needed('S3_REGION', region),
    bucket: needed('S3_BUCKET', bucket),
    accessKeyId: needed('S3_ACCESS_KEY_ID', line),
    secretAccessKey: needed('S3_SECRET_ACCESS_KEY', line),
  };
}

export type S3Config = NonNullable<ReturnType<typeof readS3>>;
