import type { Area, UploadProgress } from '#shared/domain/masking.ts';
import { startDecodeChild, type DecodeChild, type Limits } from './decode-child.ts';
import { fileTypeOf, type FileType, type ImageType } from './file-type.ts';
import type { Logo } from './logo.ts';
import type { Job, MaskedDocument, Results } from './messages.ts';
import type { PhotoSizes } from './stored-images.ts';
import { createTurns, type TurnLimits } from './turns.ts';
import { UnreadableFile } from './unreadable-file.ts';

type DecoderOptions = Limits & TurnLimits;

const DEFAULTS: DecoderOptions = {
  concurrency: 3,
  maxWaiting: 32,
  timeoutMs: 240_000,
  maxMemoryBytes: 1024 ** 3,
  idleMs: 60_000,
};

type OnProgress = (progress: UploadProgress) => void;

/** Turns uploads into WebP pictures that are safe to show. A refusal throws `UnreadableFile`. */
export interface Decoder {
  photo(bytes: Buffer): Promise<PhotoSizes>;
  /** A small square that keeps its transparency, and the site's icons. */
  logo(bytes: Buffer): Promise<Logo>;
  /** Blacks out Aadhaar numbers and QR codes. The passwords are tried in turn on a locked PDF. */
  document(bytes: Buffer, passwords: string[], onProgress?: OnProgress): Promise<MaskedDocument>;
  blackOut(image: Buffer, areas: Area[]): Promise<Buffer>;
  /** Ends the processes. Files being decoded, and any that come later, are refused as `busy`. */
  close(): Promise<void>;
}

export function createDecoder(options: Partial<DecoderOptions> = {}): Decoder {
  const { concurrency, maxWaiting, ...limits } = { ...DEFAULTS, ...options };
  const children = new Set<DecodeChild>();
  const working = new Set<DecodeChild>();
  const takeTurn = createTurns({ concurrency, maxWaiting });
  let isClosed = false;

  function freeChild(): DecodeChild {
    if (isClosed) throw new UnreadableFile('busy');
    const idle = [...children].find((child) => child.isUsable() && !working.has(child));
    if (idle) return idle;
    const child = startDecodeChild(limits);
    children.add(child);
    void child.ended.then(() => children.delete(child));
    return child;
  }

  async function run<J extends Job>(job: J, onProgress?: OnProgress): Promise<Results[J['kind']]> {
    const passTurn = await takeTurn(job.kind === 'document' ? 'slow' : 'quick');
    let child: DecodeChild | undefined;
    try {
      child = freeChild();
      working.add(child);
      onProgress?.({ stage: 'opening', percent: 5 });
      return await child.run(job, (share) =>
        onProgress?.({ stage: 'reading', percent: Math.round(15 + 80 * share) }),
      );
    } catch (error) {
      throw isClosed ? new UnreadableFile('busy') : error;
    } finally {
      if (child) working.delete(child);
      passTurn();
    }
  }

  return {
    photo: async (bytes) => run({ kind: 'photo', type: await pictureType(bytes), bytes }),
    logo: async (bytes) => run({ kind: 'logo', type: await pictureType(bytes), bytes }),
    async document(bytes, passwords, onProgress) {
      const type = await acceptedType(bytes);
      return run({ kind: 'document', type, bytes, passwords }, onProgress);
    },
    blackOut: (bytes, areas) => run({ kind: 'blackOut', type: 'webp', bytes, areas }),
    async close() {
      isClosed = true;
      await Promise.all([...children].map((child) => child.stop()));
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
