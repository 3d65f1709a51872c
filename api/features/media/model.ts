import { Model } from 'objection';
import type { Masking } from '#shared/domain/masking.ts';
import { PHOTO_SIZES, type PhotoSize, type UploadType } from '#shared/domain/uploads.ts';

export class StoredFile extends Model {
  static override tableName = 'files';

  declare id: number;
  declare publicId: string;
  declare memberId: number;
  declare type: UploadType;
  declare createdAt: number;
  /** `null` while the member's profile points at it. An unused file is erased after a while. */
  declare unusedSince: number | null;
  /** When staff took the photo off the profile. It cannot be put back. */
  declare removedAt?: number | null;
  /** When the photo left the member's list. No later save puts it back. */
  declare droppedAt?: number | null;
  /** `null` for a photo. */
  declare masking: Masking | null;
  /** Set while a server is rewriting the document. */
  declare heldUntil?: number | null;
}

// Spread over folders by the id's first characters, so that none holds millions of files.
export const photoKey = (id: string, size: PhotoSize) =>
  `photos/${id.slice(0, 2)}/${id}-${size}.webp`;
export const documentKey = (id: string) => `documents/${id.slice(0, 2)}/${id}.sealed`;

export const storageKeys = ({ type, publicId }: Pick<StoredFile, 'type' | 'publicId'>) =>
  type === 'document'
    ? [documentKey(publicId)]
    : PHOTO_SIZES.map((size) => photoKey(publicId, size));
