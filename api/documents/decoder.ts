import { constants } from 'node:os';
import type { Area, UploadProgress } from '#shared/domain/masking.ts';
import type { Line } from '#api/domain/biodata/line.ts';
import { fileTypeOf, isZip, type FileType, type ImageType } from './file-type.ts';
import type { Logo } from './logo.ts';
import type { DecodedBiodata, MaskedDocument, Results } from './messages.ts';
import { createPool, type PoolOptions } from './pool.ts';
import type { PhotoSizes } from './stored-images.ts';
import { UnreadableFile } from './unreadable-file.ts';

const DEFAULTS: PoolOptions = {
  concurrency: 3,
  maxWaiting: 32,
  timeoutMs: 240_000,
  maxMemoryBytes: 1024 ** 3,
  idleMs: 60_000,
};

/** Biodatas have processes of their own, which get only the time that other uploads leave. */
const FOR_BIODATAS: Partial<PoolOptions> = {
  concurrency: 2,
  maxWaiting: 16,
  priority: constants.priority.PRIORITY_LOW,
};

type OnProgress = (progress: UploadProgress) => void;

/** Turns uploads into WebP pictures that are safe to show. A refusal throws `UnreadableFile`. */
export interface Decoder {
  /** In the `background`, it waits among the biodatas, and takes no upload's turn. */
  photo(bytes: Buffer, options?: { background?: boolean }): Promise<PhotoSizes>;
  /** A small square that keeps its transparency, and the site's icons. */
  logo(bytes: Buffer): Promise<Logo>;
  /** Blacks out Aadhaar numbers and QR codes. The passwords are tried in turn on a locked PDF. */
  document(bytes: Buffer, passwords: string[], onProgress?: OnProgress): Promise<MaskedDocument>;
  blackOut(image: Buffer, areas: Area[]): Promise<Buffer>;
  /** Takes a Word file too. With `masked`, the pages are masked as a document's are. */
  biodata(bytes: Buffer, options?: { masked?: boolean }): Promise<DecodedBiodata>;
  /** `today` is YYYY-MM-DD. */
  biodataFields(lines: Line[], today: string): Promise<Results['biodataFields']>;
  /** Ends the processes. Files being decoded, and any that come later, are refused as `busy`. */
  close(): Promise<void>;
}

export function createDecoder(options: Partial<PoolOptions> = {}): Decoder {
  const uploads = createPool({ ...DEFAULTS, ...options });
  const biodatas = createPool({ ...DEFAULTS, ...FOR_BIODATAS, ...options });

  return {
    async photo(bytes, { background = false } = {}) {
      const pool = background ? biodatas : uploads;
      return pool.run({ kind: 'photo', type: await pictureType(bytes), bytes }, 'quick');
    },
    logo: async (bytes) =>
      uploads.run({ kind: 'logo', type: await pictureType(bytes), bytes }, 'quick'),
    async document(bytes, passwords, onProgress) {
      const type = await acceptedType(bytes);
      return uploads.run({ kind: 'document', type, bytes, passwords }, 'slow', {
        onStart: () => onProgress?.({ stage: 'opening', percent: 5 }),
        onProgress: (share) =>
          onProgress?.({ stage: 'reading', percent: Math.round(15 + 80 * share) }),
      });
    },
    blackOut: (bytes, areas) =>
      uploads.run({ kind: 'blackOut', type: 'webp', bytes, areas }, 'quick'),
    async biodata(bytes, { masked = false } = {}) {
      const type = isZip(bytes) ? 'word' : await acceptedType(bytes);
      const pace = type === 'word' ? 'quick' : 'slow';
      return biodatas.run({ kind: 'biodata', type, bytes, masked }, pace);
    },
    biodataFields: (lines, today) => biodatas.run({ kind: 'biodataFields', lines, today }, 'quick'),
    async close() {
      await Promise.all([uploads.close(), biodatas.close()]);
    },
  };
}

async function pictureType(bytes: Buffer): Promise<ImageType> {
  const type = await acceptedType(bytes);
  if (type === 'pdf') throw new UnreadableFile('unsupportedType');
  return type;
}

async function acceptedType(bytes: Buffer): Promise<FileType> {
  if (bytes.length === 0) throw new UnreadableFile('empty');
  const type = await fileTypeOf(bytes);
  if (!type) throw new UnreadableFile('unsupportedType');
  return type;
}
