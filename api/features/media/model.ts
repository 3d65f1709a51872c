import type { Model } from 'objection';
import type { Masking } from '#shared/domain/masking.ts';
import { PHOTO_SIZES, type PhotoSize, type UploadType } from '#shared/domain/uploads.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

export interface StoredFile extends Model {
  id: number;
  publicId: string;
  memberId: number;
  type: UploadType;
  createdAt: number;
  /** `null` while the member's profile points at it. An unused file is erased after a while. */
  unusedSince: number | null;
  /** When staff took the photo off the profile. It cannot be put back. */
  removedAt?: number | null;
  /** When the photo left the member's list. No later save puts it back. */
  droppedAt?: number | null;
  /** `null` for a photo. */
  masking: Masking | null;
  /** Set while a server is rewriting the document. */
  heldUntil?: number | null;
}

// Spread over folders by the id's first characters, so that none holds millions of files.
export const photoKey = (id: string, size: PhotoSize) =>
  `photos/${id.slice(0, 2)}/${id}-${size}.webp`;
export const documentKey = (id: string) => `documents/${id.slice(0, 2)}/${id}.sealed`;

export const storageKeys = ({ type, publicId }: Pick<StoredFile, 'type' | 'publicId'>) =>
  type === 'document'
    ? [documentKey(publicId)]
    : PHOTO_SIZES.map((size) => photoKey(publicId, size));

export const StoredFile: Table<StoredFile> = defineTable('files', {
  files: storageKeys,
  cascade: ['memberId'],
  noDownload: 'The pictures themselves are put beside data.json',
  movedByMerge: ['memberId'],
});

/** A file whose bytes stay because its owner was on hold when the account was deleted. */
interface HeldFile {
  publicId: string;
  memberId: number;
  type: UploadType;
}

export const HeldFile: Table<HeldFile> = defineTable('held_files', {
  key: ['publicId'],
  files: storageKeys,
  noDownload: 'It would give an inquiry away',
  retention: 'Until the hold is released',
  movedByMerge: [],
});
