import { startDecodeChild, type DecodeChild, type Limits } from './decode-child.ts';
import { fileTypeOf, type FileType } from './file-type.ts';
import type { Job, Results } from './messages.ts';
import type { PhotoSizes } from './stored-images.ts';
import { UnreadableFile } from './unreadable-file.ts';

interface DecoderOptions extends Limits {
  /** How many files are decoded at once, each in a process of its own. */
  concurrency: number;
  /** How many more may wait for a turn. */
  maxWaiting: number;
}

const DEFAULTS: DecoderOptions = {
  concurrency: 2,
  maxWaiting: 32,
  timeoutMs: 20_000,
  maxMemoryBytes: 1024 ** 3,
  idleMs: 60_000,
};

/** Turns uploads into WebP pictures that are safe to show. A refusal throws `UnreadableFile`. */
export interface Decoder {
  photo(bytes: Buffer): Promise<PhotoSizes>;
  /** The passwords are tried in turn on a locked PDF. */
  document(bytes: Buffer, passwords: string[]): Promise<Buffer>;
  /** Ends the processes. Files in hand, and any that come later, are refused as `busy`. */
  close(): Promise<void>;
}

export function createDecoder(options: Partial<DecoderOptions> = {}): Decoder {
  const { concurrency, maxWaiting, ...limits } = { ...DEFAULTS, ...options };
  const children = new Set<DecodeChild>();
  const working = new Set<DecodeChild>();
  const waiting: (() => void)[] = [];
  let turnsTaken = 0;
  let isClosed = false;

  async function takeTurn() {
    if (turnsTaken < concurrency) turnsTaken++;
    else if (waiting.length < maxWaiting) await new Promise<void>((go) => waiting.push(go));
    else throw new UnreadableFile('busy');
  }

  function passTurn() {
    const next = waiting.shift();
    if (next) next();
    else turnsTaken--;
  }

  function freeChild(): DecodeChild {
    if (isClosed) throw new UnreadableFile('busy');
    const idle = [...children].find((child) => child.isUsable() && !working.has(child));
    if (idle) return idle;
    const child = startDecodeChild(limits);
    children.add(child);
    void child.ended.then(() => children.delete(child));
    return child;
  }

  async function run<J extends Job>(job: J): Promise<Results[J['kind']]> {
    await takeTurn();
    let child: DecodeChild | undefined;
    try {
      child = freeChild();
      working.add(child);
      return await child.run(job);
    } catch (error) {
      throw isClosed ? new UnreadableFile('busy') : error;
    } finally {
      if (child) working.delete(child);
      passTurn();
    }
  }

  return {
    async photo(bytes) {
      const type = acceptedType(bytes);
      if (type === 'pdf') throw new UnreadableFile('unsupportedType');
      return run({ kind: 'photo', type, bytes });
    },
    async document(bytes, passwords) {
      return run({ kind: 'document', type: acceptedType(bytes), bytes, passwords });
    },
    async close() {
      isClosed = true;
      await Promise.all([...children].map((child) => child.stop()));
    },
  };
}

function acceptedType(bytes: Buffer): FileType {
  if (bytes.length === 0) throw new UnreadableFile('empty');
  const type = fileTypeOf(bytes);
  if (!type) throw new UnreadableFile('unsupportedType');
  return type;
}
