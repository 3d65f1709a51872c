import { createHash } from 'node:crypto';
import { DAY } from '#shared/domain/calendar.ts';
import { readStored } from '#api/platform/db/stored-settings.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { FileAnswer } from '#api/platform/http/file-answer.ts';
import { UnreadableFile } from '#api/documents/unreadable-file.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { explainRefusal } from '../media/refusals.ts';

const FOR_EVER = `public, max-age=${(365 * DAY) / 1000}, immutable`;

export const digestOf = (picture: Buffer) =>
  createHash('sha256').update(picture).digest('hex').slice(0, 16);

export const logoAddress = (digest: string | null) => digest && `/api/site/logo?v=${digest}`;

export const decodeLogo = ({ decoder }: Services, upload: Buffer) =>
  decoder.logo(upload).catch((error: unknown) => {
    const wrongType = error instanceof UnreadableFile && error.reason === 'unsupportedType';
    if (wrongType) throw new ApiError('LOGO_TYPE_UNSUPPORTED');
    return explainRefusal(error);
  });

/** A page from before a change gets the new picture, which must not be kept under the old address. */
export const cachingOf = (current: string, asked?: string | null) => ({
  'Cache-Control': asked === current ? FOR_EVER : 'no-cache',
});

export async function answerWithLogo({ db }: Scope, asked?: string | null): Promise<FileAnswer> {
  const stored = await readStored(db, 'siteLogo');
  if (!stored) throw new ApiError('NOT_FOUND');
  const body = Buffer.from(stored, 'base64');
  return { type: 'image/webp', body, headers: cachingOf(digestOf(body), asked) };
}
