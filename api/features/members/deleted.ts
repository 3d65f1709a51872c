import type { Likeness } from '#shared/contracts/records/flags.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from './model.ts';

/** What is kept of a deleted account until the purge. */
export interface DeletedMember {
  memberId: number;
  /** `null` for one that an earlier version deleted, until a routine has caught up on it. */
  publicId: string | null;
  deletedAt: number;
  /** Set if it was deleted while suspended, or a report has since been upheld with a ban. */
  bannedAt: number | null;
  /** Sealed: who they were. */
  record: string;
}

/** Account `memberId` seems to be the person who had the deleted account `formerId`. */
export interface FormerAccount {
  memberId: number;
  formerId: number;
  likeness: Likeness;
}

export const sealedPurpose = (memberId: number) => `sealed member ${memberId}`;

export const DeletedMember: Table<DeletedMember> = defineTable('sealed_members', {
  key: ['memberId'],
  sealed: { record: ({ memberId }) => sealedPurpose(memberId) },
  noDownload: 'About an account that no longer exists',
  purgeBy: ['memberId'],
  movedByMerge: [],
});

export const FormerAccount: Table<FormerAccount> = defineTable('former_accounts', {
  key: ['memberId', 'formerId', 'likeness'],
  noDownload: 'About an account that no longer exists',
  purgeBy: ['memberId', 'formerId'],
  movedByMerge: ['memberId'],
});

export const findDeleted = (scope: Scope, publicId: string) =>
  DeletedMember.query(scope.db).where({ publicId }).select('memberId').first();

/** The public id of each of these accounts, living or deleted. */
export async function publicIdsOf(scope: Scope, ids: number[]): Promise<Map<number, string>> {
  const rows = await Member.query(scope.db)
    .select('id', 'publicId')
    .whereIn('id', ids)
    .unionAll(
      DeletedMember.query(scope.db)
        .select('memberId', 'publicId')
        .whereIn('memberId', ids)
        .whereNotNull('publicId'),
    );
  return new Map(rows.map(({ id, publicId }) => [id, publicId]));
}
