import { aadhaarPdfPasswords, namesOnCard } from '#shared/domain/aadhaar-password.ts';
import type { UploadProgress } from '#shared/domain/masking.ts';
import {
  MAX_UPLOAD_BYTES,
  PHOTO_SIZES,
  UPLOAD_TYPES,
  type DocumentType,
  type UploadType,
} from '#shared/domain/uploads.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { fileTooLarge } from '#api/platform/http/upload-body.ts';
import { fileTypeOf, type FileType } from '#api/documents/file-type.ts';
import { judgeMasking } from '#api/documents/masking/verdict.ts';
import type { Services } from '#api/platform/services.ts';
import { putAll } from '#api/platform/storage/put-all.ts';
import type { Member } from '../members/model.ts';
import { withMember } from '../members/store.ts';
import { keepCode, readCodes } from './sealed-codes.ts';
import { documentKey, photoKey, StoredFile } from './model.ts';
import { explainRefusal } from './refusals.ts';

interface Upload {
  type: UploadType;
  bytes: Buffer;
  /** In place of the limit for its type. */
  mostBytes?: number;
  password?: string | null;
  documentType?: DocumentType | null;
  onProgress?: (progress: UploadProgress) => void;
}

/** The type that was given, or else the one whose name the file was sent under. */
export function uploadTypeOf(given: UploadType | null | undefined, field: string): UploadType {
  const named = UPLOAD_TYPES.find((type) => type === field);
  const type = given ?? named;
  if (!type) throw invalidField('type', 'required');
  // Guessing wrong would store an identity document unsealed, as a photo.
  if (named && named !== type) throw invalidField('type', 'invalid');
  return type;
}

function passwordsToTry({ details }: Member, given: string | null | undefined): string[] {
  const typed = given ? [given, given.trim().toUpperCase()] : [];
  const { firstName, middleName, lastName, dateOfBirth } = details.personalDetails ?? {};
  if (!firstName || !dateOfBirth) return typed;
  const names = namesOnCard({ firstName, middleName, lastName });
  return [...typed, ...aadhaarPdfPasswords(names, dateOfBirth)];
}

/** What to store, by key. The uploaded bytes themselves are never kept. */
async function prepare(app: Services, member: Member, id: string, upload: Upload) {
  if (upload.type === 'profilePhoto') {
    const sizes = await app.decoder.photo(upload.bytes);
    const blobs = PHOTO_SIZES.map((size) => ({ key: photoKey(id, size), bytes: sizes[size] }));
    return { blobs, masking: null, code: null };
  }
  const passwords = passwordsToTry(member, upload.password);
  const { image, codes, findings } = await app.decoder.document(
    upload.bytes,
    passwords,
    upload.onProgress,
  );
  upload.onProgress?.({ stage: 'saving', percent: 98 });
  const key = documentKey(id);
  const code = readCodes(app, codes);
  return {
    blobs: [{ key, bytes: app.vault.seal(image, key) }],
    masking: judgeMasking(findings, code ? 'aadhaar' : upload.documentType),
    code,
  };
}

/** Phones make these at 2 to 4 MB, and not every browser can open one to shrink it. */
const PHONE_FORMATS: (FileType | undefined)[] = ['heic', 'webp', 'avif'];

async function checkSize({ type, bytes, mostBytes }: Upload): Promise<void> {
  const limit = PHONE_FORMATS.includes(await fileTypeOf(bytes)) ? 'profilePhoto' : type;
  if (bytes.length > (mostBytes ?? MAX_UPLOAD_BYTES[limit])) throw fileTooLarge();
}

export async function storeUpload(app: Services, member: Member, upload: Upload) {
  await checkSize(upload);
  const publicId = newPublicId();
  const { blobs, masking, code } = await prepare(app, member, publicId, upload).catch(
    explainRefusal,
  );

  // The row comes first: whatever happens next, the sweep knows what to erase.
  const now = app.now();
  const row = {
    publicId,
    memberId: member.id,
    type: upload.type,
    createdAt: now,
    unusedSince: now,
    masking,
  };
  await withMember(app, member, async (tx) =>
    keepCode(tx, await StoredFile.query(tx.db).insert(row), code),
  );
  await putAll(app.storage, blobs);

  const accountStillThere = await StoredFile.query(app.db).findOne({ publicId });
  if (accountStillThere) return { publicId, masking };
  await Promise.all(blobs.map(({ key }) => app.storage.remove(key)));
  throw new ApiError('NOT_FOUND');
}
