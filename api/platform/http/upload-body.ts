import { Writable } from 'node:stream';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import { MAX_UPLOAD_BYTES } from '#shared/domain/uploads.ts';
import { ApiError } from './api-error.ts';

export interface UploadedFile {
  field: string;
  bytes: Buffer;
}

export const fileTooLarge = () =>
  new ApiError('FILE_TOO_LARGE', {
    values: {
      photoMb: Math.floor(MAX_UPLOAD_BYTES.profilePhoto / 2 ** 20),
      documentMb: Math.floor(MAX_UPLOAD_BYTES.document / 2 ** 20),
    },
  });

const MOST_BYTES = Math.max(...Object.values(MAX_UPLOAD_BYTES));
/** Formidable's codes for a file, and for all files, past the size limit. */
const TOO_LARGE = new Set<unknown>([1009, 1016]);

/** Reads a form with one file into memory: an identity document must not touch the disk unsealed. */
export async function readUploadBody(
  ctx: Context,
): Promise<{ fields: unknown; file: UploadedFile }> {
  if (!ctx.is('multipart/form-data')) throw new ApiError('FILE_MISSING');
  // The client has left already, and formidable would wait for ever to hear of it.
  if (ctx.req.destroyed) throw new ApiError('MALFORMED_BODY');
  const chunks: Buffer[] = [];
  const parse = koaBody({
    multipart: true,
    formidable: {
      maxFiles: 1,
      maxFileSize: MOST_BYTES,
      maxTotalFileSize: MOST_BYTES,
      maxFields: 10,
      maxFieldsSize: 10 * 1024,
      allowEmptyFiles: true,
      minFileSize: 0,
      // Formidable goes by a part's Content-Type, which clients set or leave out as they please.
      onPart(part, handle) {
        part.mimetype = part.originalFilename === null ? null : 'application/octet-stream';
        handle(part);
      },
      fileWriteStreamHandler: () =>
        new Writable({
          write(chunk: Buffer, _encoding, done) {
            chunks.push(chunk);
            done();
          },
        }),
    },
  });
  try {
    await parse(ctx, () => Promise.resolve());
  } catch (error) {
    const tooLarge = error instanceof Error && 'code' in error && TOO_LARGE.has(error.code);
    throw tooLarge ? fileTooLarge() : new ApiError('MALFORMED_BODY');
  }
  const [field] = Object.keys(ctx.request.files ?? {});
  if (field === undefined) throw new ApiError('FILE_MISSING');
  return { fields: ctx.request.body, file: { field, bytes: Buffer.concat(chunks) } };
}
