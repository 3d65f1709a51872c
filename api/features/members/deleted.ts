import type { Likeness } from '#shared/contracts/records/flags.ts';
import type { Scope } from '#api/platform/services.ts';

/** What is known of a deleted account without opening its seal, until the purge. */
export interface DeletedMember {
  memberId: number;
  /** `null` for one that an earlier version deleted, until a routine has caught up on it. */
  publicId: string | null;
  deletedAt: number;
  /** Set if it was deleted while suspended, or a report has since been upheld with a ban. */
  bannedAt: number | null;
}

/** Account `memberId` seems to be the person who had the deleted account `formerId`. */
export interface FormerAccount {
  memberId: number;
  formerId: number;
  likeness: Likeness;
}

export const deletedMembers = ({ db }: Scope) => db<DeletedMember>('sealed_members');
export const formerAccounts = ({ db }: Scope) => db<FormerAccount>('former_accounts');

export const findDeleted = (scope: Scope, publicId: string) =>
  deletedMembers(scope).where({ publicId }).first('memberId');

/** The public id of each of these accounts, living or deleted. */
export async function publicIdsOf(scope: Scope, ids: number[]): Promise<Map<number, string>> {
  const rows = (await scope
    .db('members')
    .select('id', 'publicId')
    .whereIn('id', ids)
    .unionAll(
      deletedMembers(scope)
        .select('memberId', 'publicId')
        .whereIn('memberId', ids)
        .whereNotNull('publicId'),
    )) as { id: number; publicId: string }[];
  return new Map(rows.map(({ id, publicId }) => [id, publicId]));
}
