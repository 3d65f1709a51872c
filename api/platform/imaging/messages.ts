import type { FileType, ImageType } from './file-type.ts';
import type { PhotoSizes } from './stored-images.ts';
import type { UnreadableReason } from './unreadable-file.ts';

// What the server and a decoding process say to each other.

export type Job =
  | { kind: 'photo'; type: ImageType; bytes: Buffer }
  | { kind: 'document'; type: FileType; bytes: Buffer; passwords: string[] };

export interface Results {
  photo: PhotoSizes;
  document: Buffer;
}

export type Outcome<Kind extends Job['kind'] = Job['kind']> =
  | { result: Results[Kind] }
  | { refusal: UnreadableReason }
  /** A library did not load, which is no fault of the file's. */
  | { fault: string };

export interface Reply<Kind extends Job['kind'] = Job['kind']> {
  outcome: Outcome<Kind>;
  residentBytes: number;
}
