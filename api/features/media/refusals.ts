import type { ErrorCode } from '#shared/contracts/errors.ts';
import { LEAST_PHOTO_SIDE, MAX_IMAGE_PIXELS, MAX_PDF_PAGES } from '#shared/domain/uploads.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { UnreadableFile, type UnreadableReason } from '#api/documents/unreadable-file.ts';

export const REFUSALS: Record<UnreadableReason, ErrorCode> = {
  empty: 'FILE_EMPTY',
  unsupportedType: 'FILE_TYPE_UNSUPPORTED',
  corrupt: 'FILE_CORRUPT',
  tooManyPixels: 'FILE_TOO_MANY_PIXELS',
  tooFewPixels: 'FILE_TOO_FEW_PIXELS',
  tooManyPages: 'FILE_TOO_MANY_PAGES',
  passwordNeeded: 'FILE_PASSWORD_NEEDED',
  tooLong: 'BIODATA_TOO_LONG',
  oldWord: 'BIODATA_OLD_WORD',
  oldFont: 'BIODATA_OLD_FONT',
  noPrint: 'BIODATA_NO_PRINT',
  tooSlow: 'FILE_TOO_SLOW',
  busy: 'UNAVAILABLE',
};

export function explainRefusal(error: unknown): never {
  if (!(error instanceof UnreadableFile)) throw error;
  const values = {
    megapixels: MAX_IMAGE_PIXELS / 1e6,
    side: LEAST_PHOTO_SIDE,
    pages: MAX_PDF_PAGES,
  };
  throw new ApiError(REFUSALS[error.reason], { values });
}
