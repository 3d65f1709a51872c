import { Model } from 'objection';
import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';

/** Only ever added to, until a deleted member's time is up and their events are purged. */
export class AuditEventRow extends Model {
  static override tableName = 'audit_events';
  static override jsonAttributes = ['detail'];

  declare id: number;
  declare at: number;
  declare action: AuditAction;
  /** With neither, the system did it. */
  declare byStaffId: number | null;
  declare byMemberId: number | null;
  /** Whose timeline it is on. */
  declare memberId: number | null;
  declare detail: EventDetail;
}
