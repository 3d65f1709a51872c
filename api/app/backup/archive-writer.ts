import { randomBytes } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { VERSION } from '#api/platform/version.ts';
import { FORMAT, frameSealer, KIND, preambleOf } from './format.ts';
import type { Header, Kind, Summary } from './format.ts';

const BUFFER_BYTES = 1024 * 1024;
/** Higher levels take twice as long to save a few per cent. */
const LEVEL = 3;

export type ArchiveWriter = ReturnType<typeof createArchiveWriter>;

/** Wait for each call before making the next. */
export function createArchiveWriter(
  file: FileHandle,
  secretKey: Buffer,
  site: Pick<Header, 'migrations' | 'keyIds'>,
  beforeWriting?: (bytes: number) => Promise<void>,
) {
  const salt = randomBytes(32).toString('base64');
  const header: Header = { format: FORMAT, version: VERSION, ...site, salt };
  const preamble = preambleOf(JSON.stringify(header));
  const sealer = frameSealer(secretKey, preamble);
  let waiting = [preamble];
  let waitingBytes = 0;
  let frames = 0;

  async function flush() {
    await beforeWriting?.(waitingBytes);
    await file.writeFile(Buffer.concat(waiting));
    [waiting, waitingBytes] = [[], 0];
  }

  /** Returns the frame's number. */
  async function add(kind: Kind, ...parts: Buffer[]): Promise<number> {
    const number = frames++;
    const frame = sealer.seal(number, kind, Buffer.concat(parts));
    waiting.push(frame);
    waitingBytes += frame.length;
    if (waitingBytes >= BUFFER_BYTES) await flush();
    return number;
  }

  const nameLine = (name: string) => Buffer.from(`${name}\n`);
  return {
    addFile: (key: string, bytes: Buffer) => add(KIND.file, nameLine(key), bytes),
    addAbsentFile: (key: string) => add(KIND.absentFile, nameLine(key)),
    addRows: (table: { name: string }, lines: string[]) =>
      add(KIND.rows, nameLine(table.name), deflateSync(lines.join('\n'), { level: LEVEL })),
    async finish(summary: Summary) {
      await add(KIND.summary, Buffer.from(JSON.stringify(summary)));
      await flush();
    },
  };
}
