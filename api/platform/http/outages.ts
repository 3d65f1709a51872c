import { isDatabaseAway, isDatabaseFull } from '../db/dialect.ts';
import { errorCode } from '../operator-error.ts';
import { ApiError } from './api-error.ts';

const FULL = new Set(['ENOSPC', 'EDQUOT', 'EFBIG', 'STORE_FULL']);

const AWAY = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'ETIMEDOUT',
  'EPIPE',
  'EIO',
  'EROFS',
  'STORE_UNAVAILABLE',
]);

/** What to answer if the database, disk or store is at fault: worth trying again, unlike a bug. */
export function outageOf(error: unknown): ApiError | undefined {
  const code = errorCode(error) ?? '';
  if (FULL.has(code) || isDatabaseFull(error)) {
    return new ApiError('UNAVAILABLE', { message: (t) => t('api-errors:storageFull') });
  }
  return AWAY.has(code) || isDatabaseAway(error) ? new ApiError('UNAVAILABLE') : undefined;
}
