import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { DAY } from '#shared/domain/calendar.ts';
import { OperatorError, unlessMissing } from '#api/platform/operator-error.ts';
import { sizeOf } from '../wording.ts';

// The folder, and not the database, says which backups there are: a restored database would not
// know the newer ones. Files with any other name are the operator's, and are never touched.

const KEPT = 7;
/** They hold documents and members that have since been erased. */
const LONGEST_KEPT = 30 * DAY;
const NIGHTLY = /^nightly-(\d{4}-\d\d-\d\d)-\d{6}(-incomplete)?\.backup$/;
const PARTIAL = /^nightly-.*\.partial$/;

export const incompleteName = (name: string) => name.replace(/\.backup$/, '-incomplete.backup');

const namesIn = async (folder: string) => (await unlessMissing(readdir(folder))) ?? [];

/** Newest first. */
async function backupsIn(folder: string) {
  const names = (await namesIn(folder)).toSorted().reverse();
  return names.flatMap((name) => {
    const [, day, incomplete] = NIGHTLY.exec(name) ?? [];
    return day ? [{ file: path.join(folder, name), day, isWhole: !incomplete }] : [];
  });
}

type Kept = Awaited<ReturnType<typeof backupsIn>>;

/** Never the newest, nor the last that has every file, which may be the only copy of some. */
const spareAmong = (backups: Kept) => {
  const lastWhole = backups.find(({ isWhole }) => isWhole);
  return backups.slice(1).filter((backup) => backup !== lastWhole);
};

/** Call it only when a fresh backup exists, on this server or another. */
export async function removeOldBackups(folder: string, now: number): Promise<void> {
  const backups = await backupsIn(folder);
  const beyondKept = spareAmong(backups).filter((backup) => backups.indexOf(backup) >= KEPT);
  const tooOld = backups.filter(({ day }) => now - Date.parse(day) > LONGEST_KEPT);
  for (const { file } of [...beyondKept, ...tooOld]) await rm(file, { force: true });
}

/** What a server that was killed left behind. */
export async function removePartials(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (PARTIAL.test(name)) await rm(path.join(folder, name), { force: true });
  }
}

export class NoRoom extends OperatorError {}

const MOST_RESERVED_BYTES = 2e9;

export type MeasureDisk = (
  folder: string,
) => Promise<Record<'bavail' | 'blocks' | 'bsize', number>>;

/**
 * Sees that `bytes` more can be written with a tenth of the disk, or 2 GB, left for the site. It
 * removes the oldest backups for that, but only if doing so is enough.
 */
export async function makeRoom(folder: string, bytes: number, measure: MeasureDisk): Promise<void> {
  const { bavail, blocks, bsize } = await measure(folder);
  let lacking = bytes + Math.min((blocks * bsize) / 10, MOST_RESERVED_BYTES) - bavail * bsize;
  if (lacking <= 0) return;
  const doomed: string[] = [];
  for (const { file } of spareAmong(await backupsIn(folder)).reverse()) {
    if (lacking <= 0) break;
    doomed.push(file);
    lacking -= (await stat(file)).size;
  }
  if (lacking > 0) throw new NoRoom(`${folder} needs at least ${sizeOf(lacking)} more room.`);
  for (const file of doomed) await rm(file);
}
