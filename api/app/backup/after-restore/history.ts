import type { Knex } from 'knex';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { Staff } from '#api/features/access/models.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';

interface Restores {
  lastAt: number;
  /** The time of the last backup that was restored with nothing to carry over from. */
  gapFrom: number | null;
}

/** Enough to tell whether one database is a later state of another. */
export interface History extends Restores {
  /** Staff are never deleted, so the first one's id names the site. */
  site: string | null;
  lastEventAt: number;
}

export async function readHistory(db: Knex): Promise<History> {
  const first = await Staff.query(db).select('publicId').orderBy('id').first();
  const event = await AuditEventRow.query(db).select('at').orderBy('at', 'desc').first();
  const stored = await readStored(db, 'restores');
  const restores = stored ? (JSON.parse(stored) as Restores) : { lastAt: 0, gapFrom: null };
  return { ...restores, site: first?.publicId ?? null, lastEventAt: event?.at ?? 0 };
}

export const recordRestore = (db: Knex, restores: Restores) =>
  writeStored(db, 'restores', JSON.stringify(restores));

/**
 * Whether the replaced database knew all that the backup does. Another site's, an old snapshot or
 * a stand-by copy did not, and carrying its passwords over would bring old ones back.
 */
export function isLaterState(replaced: History, backup: History, takenAt: number): boolean {
  const missedNothing = replaced.gapFrom === backup.gapFrom || (replaced.gapFrom ?? 0) >= takenAt;
  return (
    replaced.site === backup.site && replaced.lastEventAt >= backup.lastEventAt && missedNothing
  );
}
