import { open, type FileHandle } from 'node:fs/promises';
import { inflateSync } from 'node:zlib';
import type { Config } from '#api/platform/config/config.ts';
import { keyIdOf } from '#api/platform/crypto/vault.ts';
import { firstUnknown, type Migrations } from '#api/platform/db/migrate.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';
import {
  FORMAT,
  frameSealer,
  KIND,
  LEAD_BYTES,
  MAGIC,
  MOST_FRAME_BYTES,
  preambleOf,
} from './format.ts';
import type { Header, Kind } from './format.ts';

export type Keys = Pick<Config, 'secretKey' | 'oldSecretKeys'>;

export interface Frame {
  number: number;
  kind: number;
  /** The file's key, or the table's name. */
  name: string;
  body: Buffer;
}

export interface Archive {
  header: Header;
  bytes: number;
  /** Reads from the start to the summary, passing over frames of any other kind. */
  frames(kinds: Kind[]): AsyncGenerator<Frame>;
  /** An error that names the file. */
  fault(what: string): OperatorError;
}

const MOST_PREAMBLE_BYTES = 256 * 1024;
const READ_AHEAD_BYTES = 1024 * 1024;
const CUT_SHORT = 'is cut short, or damaged near its end. Copy it again, or use another backup';

export const linesOf = ({ body }: Frame) =>
  inflateSync(body, { maxOutputLength: MOST_FRAME_BYTES }).toString().split('\n');

/** Returns fewer bytes than were asked for only at the end of the file. */
function bufferedReader(file: FileHandle) {
  let start = 0;
  let held = Buffer.alloc(0);
  return async (position: number, length: number): Promise<Buffer> => {
    if (position < start || position + length > start + held.length) {
      const room = Buffer.allocUnsafe(Math.max(length, READ_AHEAD_BYTES));
      let filled = 0;
      while (filled < length) {
        const { bytesRead } = await file.read(
          room,
          filled,
          room.length - filled,
          position + filled,
        );
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      [start, held] = [position, room.subarray(0, filled)];
    }
    return held.subarray(position - start, position - start + length);
  };
}

function readHeader(opening: Buffer, migrations: Migrations, fault: Archive['fault']) {
  const text = opening.toString();
  if (text === '') throw fault('is empty');
  if (opening[0] === 0x1f && opening[1] === 0x8b) throw fault('is compressed. Unpack it first');
  if (!text.startsWith(MAGIC)) {
    if (!text.replaceAll('\0', '').slice(0, 20).includes(MAGIC.trim())) {
      throw fault('is not a Sobat backup');
    }
    throw fault('was changed by a program that took it for text. Copy it again, as binary');
  }
  const [, line = '', , rest] = text.split('\n', 4);
  if (rest === undefined) throw fault(CUT_SHORT);
  const preamble = preambleOf(line);
  if (!opening.subarray(0, preamble.length).equals(preamble)) {
    throw fault('is damaged in its header. Use another copy');
  }

  const header = parseHeader(line);
  if (!header) throw fault('is not a Sobat backup');
  if (header.format > FORMAT || firstUnknown(header.migrations, migrations)) {
    throw fault(`was made by a newer Sobat (${header.version}). Upgrade this one`);
  }
  return { header, preamble };
}

/** Of a later format, only the number and the version are counted on. */
function parseHeader(line: string): Header | null {
  try {
    const header = JSON.parse(line) as Header;
    if (!Number.isInteger(header.format) || !/^[\w.+-]{1,40}$/.test(header.version)) return null;
    if (header.format > FORMAT) return header;
    const isKeyed = header.keyIds.length > 0 && header.keyIds.every((id) => /^\w{8}$/.test(id));
    return isKeyed && Array.isArray(header.migrations) ? header : null;
  } catch {
    return null;
  }
}

function sealingKey({ keyIds }: Header, keys: Keys, fault: Archive['fault']): Buffer {
  const given = keys.secretKey ? [keys.secretKey, ...keys.oldSecretKeys] : [];
  const [sealing, ...older] = keyIds.map((id) => given.find((key) => keyIdOf(key) === id));
  if (!sealing) {
    throw fault(
      keys.secretKey
        ? 'was sealed with another key. Give the key that the site had then as SECRET_KEY, or in OLD_SECRET_KEYS'
        : 'is sealed, and SECRET_KEY is not set. Set it to the key that the site had then',
    );
  }
  if (older.includes(undefined)) {
    throw fault(
      'was made while the key was being changed. Put the key before it in OLD_SECRET_KEYS',
    );
  }
  return sealing;
}

async function readArchive(file: FileHandle, name: string, keys: Keys, migrations: Migrations) {
  const fault = (what: string) => new OperatorError(`${name} ${what}.`);
  const stats = await file.stat();
  if (!stats.isFile()) throw fault('is not a file');
  const read = bufferedReader(file);
  const { header, preamble } = readHeader(await read(0, MOST_PREAMBLE_BYTES), migrations, fault);
  const sealer = frameSealer(sealingKey(header, keys, fault), preamble);

  async function* frames(kinds: Kind[]): AsyncGenerator<Frame> {
    for (let number = 0, position = preamble.length; ; number++) {
      const damage = () => fault(`is damaged after byte ${position}. Use another copy`);
      const lead = await read(position, LEAD_BYTES);
      if (lead.length < LEAD_BYTES) throw fault(CUT_SHORT);
      const [kind, length] = [lead.readUInt8(0), lead.readUInt32BE(1)];
      const end = position + LEAD_BYTES + length;
      if (length > MOST_FRAME_BYTES || kind < KIND.file || kind > KIND.summary) throw damage();
      if (end > stats.size) throw fault(CUT_SHORT);

      if (kinds.some((wanted) => wanted === kind)) {
        const plain = sealer.open(number, lead, await read(position + LEAD_BYTES, length));
        if (!plain) throw damage();
        const bodyAt = kind === KIND.summary ? 0 : plain.indexOf('\n') + 1;
        const named = plain.toString('utf8', 0, bodyAt).slice(0, -1);
        yield { number, kind, name: named, body: plain.subarray(bodyAt) };
      }
      position = end;
      if (kind !== KIND.summary) continue;
      if (position < stats.size) throw fault('is damaged: something has been added to its end');
      return;
    }
  }
  return { header, bytes: stats.size, frames, fault };
}

/** Refuses at once a file that is no backup, is a newer version's, or needs another key. */
export async function withArchive<T>(
  name: string,
  keys: Keys,
  migrations: Migrations,
  work: (archive: Archive) => Promise<T>,
): Promise<T> {
  const file = await open(name).catch((error: unknown) => {
    const code = errorCode(error);
    throw new OperatorError(`Cannot read ${name}: ${code === 'ENOENT' ? 'no such file' : code}.`);
  });
  try {
    return await work(await readArchive(file, name, keys, migrations));
  } finally {
    await file.close();
  }
}
