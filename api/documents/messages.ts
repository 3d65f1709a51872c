import type { Area } from '#shared/domain/masking.ts';
import type { Line } from '#api/domain/biodata/line.ts';
import type { BiodataFields } from '#api/domain/biodata/read-biodata.ts';
import type { FileType, ImageType } from './file-type.ts';
import type { Logo } from './logo.ts';
import type { Findings } from './masking/mask-page.ts';
import type { PhotoSizes } from './stored-images.ts';
import type { UnreadableReason } from './unreadable-file.ts';

// What the server and a decoding process say to each other.

export type FileJob =
  | { kind: 'photo'; type: ImageType; bytes: Buffer }
  | { kind: 'logo'; type: ImageType; bytes: Buffer }
  | { kind: 'document'; type: FileType; bytes: Buffer; passwords: string[] }
  /** Takes a picture that was stored earlier. */
  | { kind: 'blackOut'; type: 'webp'; bytes: Buffer; areas: Area[] }
  | { kind: 'biodata'; type: FileType | 'word'; bytes: Buffer; masked: boolean };

export type Job = FileJob | { kind: 'biodataFields'; lines: Line[]; today: string };

export interface MaskedDocument {
  image: Buffer;
  /** What its QR codes said. That can include the whole number: never store or log it. */
  codes: string[];
  /** For each page. */
  findings: Findings[];
  /** Unlike the time on the clock, this does not depend on what else the machine is doing. */
  processorSeconds: number;
}

export interface DecodedBiodata {
  /** Not yet masked. */
  lines: Line[];
  /** Upright WebP pictures. A Word file has none, unless it only holds pictures of pages. */
  pages: Buffer[];
  portrait: Buffer | null;
  processorSeconds: number;
}

export interface Results {
  biodata: DecodedBiodata;
  biodataFields: BiodataFields & { processorSeconds: number };
  photo: PhotoSizes;
  logo: Logo;
  document: MaskedDocument;
  blackOut: Buffer;
}

export type Outcome<Kind extends Job['kind'] = Job['kind']> =
  | { result: Results[Kind] }
  | { refusal: UnreadableReason }
  /** A library failed, which is no fault of the file's. */
  | { fault: string };

/** Sent ahead of the reply: the share of a document that has been read. */
export interface Progress {
  share: number;
}

export interface Reply<Kind extends Job['kind'] = Job['kind']> {
  outcome: Outcome<Kind>;
  residentBytes: number;
}
