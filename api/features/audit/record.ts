import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '../access/models.ts';
import { Member } from '../members/model.ts';
import { AuditEventRow } from './model.ts';

export type Actor = Member | Staff | 'system';

/** Pass the transaction of the change, so that neither commits without the other. */
export async function recordEvent(
  scope: Scope,
  by: Actor,
  action: AuditAction,
  about: { id: number } | null,
  detail: EventDetail = {},
): Promise<void> {
  await AuditEventRow.query(scope.db).insert({
    at: scope.now(),
    action,
    byStaffId: by instanceof Staff ? by.id : null,
    byMemberId: by instanceof Member ? by.id : null,
    memberId: about?.id ?? null,
    detail,
  });
}
