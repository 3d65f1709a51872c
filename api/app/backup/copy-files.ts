import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import type { Storage } from '#api/platform/storage/storage.ts';
import type { ArchiveWriter } from './archive-writer.ts';
import type { DiskMap } from './disk-map.ts';
import { referencedFiles, stillReferenced, type Reference } from './referenced-files.ts';

export interface Copy {
  /** The last round in which the database referred to it. */
  round: number;
  /** `null` if the storage did not have it. */
  frame: number | null;
  /** A document's, as it was copied. */
  checksum?: string;
  masking?: string | null;
}

const AT_ONCE = 8;

/**
 * Copies files in rounds. The first takes nearly all of them, with no snapshot held. A later one
 * follows a snapshot: it adds what has come since, and reads documents again in case they changed.
 */
export function createFileCopier(storage: Storage, archive: ArchiveWriter, copies: DiskMap<Copy>) {
  const superseded: number[] = [];
  let round = 0;

  /** Returns whether the backup now has the file. */
  async function keep({ key, canChange, masking }: Reference, bytes: Buffer | null) {
    const earlier = copies.get(key);
    const earlierFrame = earlier?.frame ?? null;
    const checksum =
      bytes && canChange ? createHash('sha256').update(bytes).digest('base64') : undefined;
    // If it was erased after the snapshot, the earlier copy serves, unless masked further since.
    const isUnchanged = bytes ? earlier?.checksum === checksum : earlier?.masking === masking;
    if (earlier && earlierFrame !== null && isUnchanged) {
      copies.set(key, { ...earlier, round, masking });
      return true;
    }
    if (earlierFrame !== null) superseded.push(earlierFrame);
    const frame = bytes && (await archive.addFile(key, bytes));
    copies.set(key, { round, frame, ...(canChange && { checksum, masking }) });
    return frame !== null;
  }

  /** Returns those that the backup does not have. */
  async function copyPage(references: Reference[]): Promise<Reference[]> {
    const toRead: Reference[] = [];
    for (const reference of references) {
      const earlier = copies.get(reference.key);
      if (!earlier || earlier.frame === null || reference.canChange) toRead.push(reference);
      else copies.set(reference.key, { ...earlier, round });
    }
    const absent: Reference[] = [];
    for (let at = 0; at < toRead.length; at += AT_ONCE) {
      const some = toRead.slice(at, at + AT_ONCE);
      const read = await Promise.all(some.map(({ key }) => storage.get(key)));
      for (const [index, reference] of some.entries()) {
        if (!(await keep(reference, read[index] ?? null))) absent.push(reference);
      }
    }
    return absent;
  }

  return {
    /** `erased` files were in `view` but went before they could be copied; `missing` ones are lost. */
    async copyRound(view: Knex, live: Knex) {
      round += 1;
      const counts = { inUse: 0, missing: 0, erased: 0 };
      for await (const references of referencedFiles(view)) {
        const absent = await copyPage(references);
        const lost = await stillReferenced(live, absent);
        counts.inUse += references.filter(({ isInUse }) => isInUse).length;
        counts.missing += lost.filter(({ isInUse }) => isInUse).length;
        counts.erased += absent.length - lost.length;
      }
      return counts;
    },

    /** Finishes with the files that the last round found in use. */
    async finish() {
      let files = 0;
      for (const [key, { round: seen, frame }] of copies.entries()) {
        if (frame === null && seen === round) await archive.addAbsentFile(key);
        else if (seen === round) files += 1;
        else if (frame !== null) superseded.push(frame);
      }
      return { files, superseded };
    },
  };
}
