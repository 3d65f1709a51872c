import type { ErrorCode } from '#shared/contracts/errors.ts';
import { aadhaarPdfPasswords } from '#shared/domain/aadhaar-password.ts';
import {
  MAX_IMAGE_PIXELS,
  MAX_PDF_PAGES,
  MAX_UPLOAD_BYTES,
  PHOTO_SIZES,
  type UploadType,
} from '#shared/domain/uploads.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { fileTooLarge } from '#api/platform/http/upload-body.ts';
import { UnreadableFile, type UnreadableReason } from '#api/platform/imaging/unreadable-file.ts';
import type { Services } from '#api/platform/services.ts';
import { fullNameOf } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { withMember } from '../members/store.ts';
import { documentKey, photoKey, StoredFile } from './model.ts';

const REFUSALS: Record<UnreadableReason, ErrorCode> = {
  empty: 'FILE_EMPTY',
  unsupportedType: 'FILE_TYPE_UNSUPPORTED',
  corrupt: 'FILE_CORRUPT',
  tooManyPixels: 'FILE_TOO_MANY_PIXELS',
  tooManyPages: 'FILE_TOO_MANY_PAGES',
  passwordNeeded: 'FILE_PASSWORD_NEEDED',
  tooSlow: 'FILE_TOO_SLOW',
  busy: 'UNAVAILABLE',
};

interface Upload {
  type: UploadType;
  bytes: Buffer;
  password?: string | null;
}

function explainRefusal(error: unknown): never {
  if (!(error instanceof UnreadableFile)) throw error;
  const values = { megapixels: MAX_IMAGE_PIXELS / 1e6, pages: MAX_PDF_PAGES };
  throw new ApiError(REFUSALS[error.reason], { values });
}

function passwordsToTry({ details }: Member, given: string | null | undefined): string[] {
  const typed = given ? [given, given.trim().toUpperCase()] : [];
  if (!details.personalDetails) return typed;
  const { firstName, lastName, dateOfBirth } = details.personalDetails;
  // A card may leave the middle name out, or put the surname first.
  const names = [fullNameOf(details), `${firstName} ${lastName}`, `${lastName} ${firstName}`];
  return [...typed, ...aadhaarPdfPasswords(names, dateOfBirth)];
}

/** What to store, by key. The uploaded bytes themselves are never kept. */
async function prepare(app: Services, member: Member, id: string, upload: Upload) {
  if (upload.type === 'profilePhoto') {
    const sizes = await app.decoder.photo(upload.bytes);
    return PHOTO_SIZES.map((size) => ({ key: photoKey(id, size), bytes: sizes[size] }));
  }
  const image = await app.decoder.document(upload.bytes, passwordsToTry(member, upload.password));
  const key = documentKey(id);
  return [{ key, bytes: app.vault.seal(image, key) }];
}

/** Answers the file's id. */
export async function storeUpload(app: Services, member: Member, upload: Upload): Promise<string> {
  if (upload.bytes.length > MAX_UPLOAD_BYTES[upload.type]) throw fileTooLarge();
  const publicId = newPublicId();
  const blobs = await prepare(app, member, publicId, upload).catch(explainRefusal);

  // The row comes first: whatever happens next, the sweep knows what to erase.
  const now = app.now();
  const row = {
    publicId,
    memberId: member.id,
    type: upload.type,
    createdAt: now,
    unusedSince: now,
  };
  await withMember(app, member, async (tx) => StoredFile.query(tx.db).insert(row));
  await Promise.all(blobs.map(({ key, bytes }) => app.storage.put(key, bytes)));

  const accountStillThere = await StoredFile.query(app.db).findOne({ publicId });
  if (accountStillThere) return publicId;
  await Promise.all(blobs.map(({ key }) => app.storage.remove(key)));
  throw new ApiError('SIGN_IN_REQUIRED');
}
