import { mayApprove } from '#shared/domain/staff.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Staff } from '#api/features/access/models.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';

/** Support change only the profiles that the office runs. */
export function requireMayChange(by: Staff, member: Member): void {
  if (!mayApprove(by.role) && !isOfficeRun(member)) throw new ApiError('FORBIDDEN');
}
