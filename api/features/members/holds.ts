import type { UploadType } from '#shared/domain/uploads.ts';
import type { Scope } from '#api/platform/services.ts';

// This feature imports no other, so that any that erases something can ask it first.

interface LegalHold {
  memberId: number;
  reason: string;
  staffId: number;
  placedAt: number;
}

/** A file whose bytes stay because its owner was on hold when the account was deleted. */
interface HeldFile {
  publicId: string;
  memberId: number;
  type: UploadType;
}

export const legalHolds = ({ db }: Scope) => db<LegalHold>('legal_holds');
export const heldFiles = ({ db }: Scope) => db<HeldFile>('held_files');

/** A subquery, for `whereNotIn`. */
export const heldMemberIds = (scope: Scope) => legalHolds(scope).select('memberId');

/** Ask with the member's row locked: a hold is placed under the same lock. */
export async function isOnHold(scope: Scope, memberId: number): Promise<boolean> {
  return (await legalHolds(scope).where({ memberId }).first('memberId')) !== undefined;
}
