import { isDatabaseUnavailable } from '../db/dialect.ts';
import { isOutOfSpace } from '../full-disk.ts';
import { errorCode } from '../operator-error.ts';
import { ApiError } from './api-error.ts';

export const outOfSpace = () =>
  new ApiError('UNAVAILABLE', { message: (t) => t('api-errors:storageFull') });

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
  if (isOutOfSpace(error)) return outOfSpace();
  return AWAY.has(code) || isDatabaseUnavailable(error) ? new ApiError('UNAVAILABLE') : undefined;
}
