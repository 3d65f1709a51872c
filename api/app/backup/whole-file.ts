import { existsSync, rmSync } from 'node:fs';
import { link, open, rename, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'that disk cannot hold so large a file',
  EACCES: 'this user may not write there',
  EROFS: 'that disk is read-only',
};

const alreadyThere = (name: string) =>
  new OperatorError(`${name} already exists. Choose another name, or replace it with --force.`);

function cannotWrite(name: string, error: unknown) {
  const code = errorCode(error) ?? 'unknown';
  return new OperatorError(`Cannot write ${name}: ${REASONS[code] ?? code}.`);
}

/** Linking fails if the name was taken meanwhile. Some disks, such as USB sticks, cannot link. */
async function takeFreeName(partial: string, name: string) {
  await link(partial, name).catch(() => {
    if (existsSync(name)) throw alreadyThere(name);
    return rename(partial, name);
  });
}

/** So that the name outlives a power cut. Windows cannot do this, and has no need to. */
async function syncFolder(folder: string) {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/**
 * Writes a file that only its owner can read. It gets its name once `write` has resolved and the
 * bytes are on the disk; until then it is `partial`, which is removed after any failure.
 */
export async function writeWholeFile<T>(
  name: string,
  { force }: { force?: boolean },
  write: (file: FileHandle, partial: string) => Promise<T>,
): Promise<T> {
  if (!force && existsSync(name)) throw alreadyThere(name);
  const partial = `${name}.${newPublicId().slice(0, 8)}.partial`;
  const file = await open(partial, 'wx', 0o600).catch((error: unknown) => {
    throw cannotWrite(name, error);
  });
  const discard = () => rmSync(partial, { force: true });
  process.once('exit', discard);
  try {
    const result = await write(file, partial);
    await file.sync();
    await file.close();
    await (force ? rename(partial, name) : takeFreeName(partial, name));
    await syncFolder(path.dirname(name));
    return result;
  } catch (error) {
    const call = error instanceof Error && 'syscall' in error ? error.syscall : undefined;
    const isDisks = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(errorCode(error) ?? '');
    throw isDisks || call === 'rename' ? cannotWrite(name, error) : error;
  } finally {
    await file.close();
    process.off('exit', discard);
    discard();
  }
}
