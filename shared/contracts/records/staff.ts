import type { InferType } from 'yup';
import { AUDIT_ACTIONS } from '#shared/domain/audit.ts';
import { ROLES } from '#shared/domain/staff.ts';
import { STAFF_RESTRICTIONS } from '../access.ts';
import { bool, decimal, instant, integer, list, oneOf, record, text } from '../schema/output.ts';

export const staffRecord = record({
  id: text,
  name: text,
  mobileNumber: text,
  role: oneOf(ROLES),
  /** May record payments. Owners always may. */
  takesMoney: bool,
  disabled: bool,
  hasAuthenticator: bool,
  lastSignInAt: instant.nullable(),
});
export type StaffRecord = InferType<typeof staffRecord>;

/** The signed-in staff member. While there is a `hold`, only the calls that lift it work. */
export const staffSelf = staffRecord.shape({ hold: oneOf(STAFF_RESTRICTIONS).nullable() });
export type StaffSelf = InferType<typeof staffSelf>;

/** Names a member in a staff list. `id` and `fullName` are `null` once the member is deleted. */
export const memberLink = record({
  id: text.nullable(),
  profileNumber: text,
  fullName: text.nullable(),
});
export type MemberLink = InferType<typeof memberLink>;

const eventDetail = record({
  /** Words that a person typed. */
  note: text.optional(),
  /** A reject reason or a report category. */
  reason: text.optional(),
  /** What a call was about: a follow-up's reason. */
  topic: text.optional(),
  /** Paths of edited fields, such as `basicDetails.income`, or an export's columns. */
  fields: list(text).optional(),
  from: text.optional(),
  to: text.optional(),
  /** Rupees. */
  amount: decimal.optional(),
  count: integer.optional(),
  /** The staff member acted on, an order id, an export's format and filters. */
  subject: text.optional(),
});
export type EventDetail = InferType<typeof eventDetail>;

export const auditEvent = record({
  id: text,
  at: instant,
  action: oneOf(AUDIT_ACTIONS),
  /** A member's `name` is their profile number; the system has none. */
  actor: record({ type: oneOf(['member', 'staff', 'system'] as const), name: text.nullable() }),
  member: memberLink.nullable(),
  detail: eventDetail,
});
export type AuditEvent = InferType<typeof auditEvent>;
