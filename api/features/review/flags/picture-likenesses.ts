import type { Likeness } from '#shared/contracts/records/flags.ts';
import type { UploadType } from '#shared/domain/uploads.ts';
import type { Scope } from '#api/platform/services.ts';
import { PictureMatch } from './tables.ts';

export type Found = [memberId: number, likeness: Likeness];

/** An office's own number, or a stock picture, may be in thousands of profiles. */
export const MOST_READ = 30;

/** The accounts, living or deleted, that have one of this member's photos or their document. */
export async function picturesLike(scope: Scope, memberId: number): Promise<Found[]> {
  const rows = await PictureMatch.query(scope.db)
    .join('picture_prints as own', 'own.id', 'printId')
    .join('picture_prints as other', 'other.id', 'otherId')
    .where('own.memberId', memberId)
    .select('other.memberId', 'other.type')
    .limit(MOST_READ)
    .castTo<{ memberId: number; type: UploadType }[]>();
  return rows.map((row) => [row.memberId, row.type === 'document' ? 'sameDocument' : 'samePhoto']);
}
