import { Writable } from 'node:stream';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import type { Contract } from '#shared/contracts/contract.ts';
import { BIODATA_LIMITS } from '#shared/domain/biodata-files.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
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

const tooLargeFor = ({ mayUpload }: Contract) =>
  mayUpload ? new ApiError('BIODATA_TOO_LARGE', { values: BIODATA_LIMITS }) : fileTooLarge();

export const isUpload = (ctx: Context, { upload, mayUpload }: Contract) =>
  Boolean(upload ?? (mayUpload && ctx.is('multipart/form-data')));

const MOST_BYTES = Math.max(...Object.values(MAX_UPLOAD_BYTES));
/** Formidable's codes for a file, and for all files, past the size limit. */
const TOO_LARGE = new Set<unknown>([1009, 1016]);
const FIELDS_TOO_LARGE = 1006;
/** Room for the fields, and for what separates the parts. */
const MOST_FORM_BYTES = MOST_BYTES + 64 * 1024;

/** About 2 kbit/s, far below the poorest line that can load the portal. */
const LEAST_BYTES_A_MINUTE = 16 * 1024;
const LOOK_EVERY_MS = 1000;

/** The most that the request can make the server hold. */
export function uploadSize(ctx: Context, contract: Contract): number {
  const size = Number(ctx.get('Content-Length') || MOST_FORM_BYTES);
  if (size > MOST_FORM_BYTES) throw tooLargeFor(contract);
  return size;
}

/** Waits for `reading` for as long as the body keeps arriving. */
async function unlessStalled(ctx: Context, now: () => number, reading: Promise<unknown>) {
  const { socket } = ctx.req;
  let last = { at: now(), bytes: socket.bytesRead };
  let timer: NodeJS.Timeout | undefined;
  const stalled = new Promise<never>((_, reject) => {
    timer = setInterval(() => {
      if (socket.bytesRead >= last.bytes + LEAST_BYTES_A_MINUTE) {
        last = { at: now(), bytes: socket.bytesRead };
      } else if (now() > last.at + MINUTE) {
        // What has arrived is freed only when the connection ends.
        ctx.set('Connection', 'close');
        reject(new ApiError('UPLOAD_STALLED'));
      }
    }, LOOK_EVERY_MS);
  });
  await Promise.race([reading, stalled]).finally(() => clearInterval(timer));
}

const explainFailure = (contract: Contract) => (error: unknown) => {
  const code = error instanceof Error && 'code' in error && error.code;
  if (contract.mayUpload && code === FIELDS_TOO_LARGE) {
    throw new ApiError('BIODATA_TOO_LONG', { values: BIODATA_LIMITS });
  }
  throw TOO_LARGE.has(code) ? tooLargeFor(contract) : new ApiError('MALFORMED_BODY');
};

/** Reads a form with one file into memory: an identity document must not touch the disk unsealed. */
export async function readUploadBody(
  ctx: Context,
  contract: Contract,
  now: () => number,
): Promise<{ fields: unknown; file: UploadedFile | undefined }> {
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
      maxFieldsSize: 48 * 1024,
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
  const reading = parse(ctx, () => Promise.resolve()) as Promise<void>;
  // Emptied either way: a connection that stays open would keep the pieces.
  const bytes = await unlessStalled(ctx, now, reading.catch(explainFailure(contract)))
    .then(() => Buffer.concat(chunks))
    .finally(() => (chunks.length = 0));
  const [field] = Object.keys(ctx.request.files ?? {});
  if (field === undefined && !contract.mayUpload) throw new ApiError('FILE_MISSING');
  return { fields: ctx.request.body, file: field === undefined ? undefined : { field, bytes } };
}
