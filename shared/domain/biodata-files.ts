import { MAX_IMAGE_PIXELS, MAX_PDF_PAGES, MAX_UPLOAD_BYTES } from './uploads.ts';

export const MAX_BIODATA_BYTES = MAX_UPLOAD_BYTES.profilePhoto;
/** About five full pages. */
export const MAX_BIODATA_CHARACTERS = 15_000;

/** For a file input. An old `.doc` can be chosen, so that its sender is told what to do with it. */
export const BIODATA_ACCEPT = 'image/*,.heic,.pdf,.docx,.doc,.txt';

/** For the placeholders in the texts that refuse a biodata. */
export const BIODATA_LIMITS = {
  megabytes: Math.floor(MAX_BIODATA_BYTES / 2 ** 20),
  pages: MAX_PDF_PAGES,
  characters: MAX_BIODATA_CHARACTERS,
  megapixels: MAX_IMAGE_PIXELS / 1e6,
};
