import { DAY } from './calendar.ts';

export const UPLOAD_TYPES = ['profilePhoto', 'document'] as const;
export type UploadType = (typeof UPLOAD_TYPES)[number];

/** The document's limit is for JPEG, PNG and PDF. Any other picture may be as large as a photo. */
export const MAX_UPLOAD_BYTES: Record<UploadType, number> = {
  profilePhoto: 5270 * 1024,
  document: 1024 * 1024,
};
export const MAX_IMAGE_PIXELS = 50_000_000;
/** In pixels, on each side. A smaller photo would not even fill a thumbnail. */
export const LEAST_PHOTO_SIDE = 96;
export const MAX_PDF_PAGES = 4;
export const MAX_PHOTOS = 6;
/** Long enough to finish a form after uploading, and to undo a decision. */
export const KEEP_UNUSED_FILES = DAY;

export const DOCUMENT_TYPES = ['aadhaar', 'passport', 'voterId', 'drivingLicence'] as const;
export type DocumentType = (typeof DOCUMENT_TYPES)[number];

/** Photos are stored in each size; `?size=` on a photo's address picks one. The default is full. */
export const PHOTO_SIZES = ['thumb', 'card', 'full'] as const;
export type PhotoSize = (typeof PHOTO_SIZES)[number];

export function photoAtSize(url: string, size: PhotoSize): string {
  return `${url}?size=${size}`;
}
