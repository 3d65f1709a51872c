import type { QueryBuilder } from 'objection';
import type { AuditEvent } from '#shared/contracts/records/staff.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { staffNames } from '#api/features/access/models.ts';
import { memberLinks } from '../members/present.ts';
import type { AuditEventRow } from './model.ts';

const PAGE_SIZE = 50;

export async function pageOfEvents(
  scope: Scope,
  query: QueryBuilder<AuditEventRow>,
  cursor: string | null | undefined,
) {
  if (cursor) {
    const [, at, id] = /^(\d{1,15})\.(\d{1,15})$/.exec(cursor) ?? [];
    if (!at || !id) throw invalidField('cursor', 'invalid');
    query
      .where('at', '<=', Number(at))
      .where((past) => void past.where('at', '<', Number(at)).orWhere('id', '<', Number(id)));
  }
  const rows = await query
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZE + 1);
  const nameOf = await staffNames(scope);
  const linkTo = await memberLinks(scope, rows);

  function actorOf({ byStaffId, byMemberId }: AuditEventRow): AuditEvent['actor'] {
    if (byStaffId !== null) return { type: 'staff', name: nameOf(byStaffId) };
    if (byMemberId !== null) return { type: 'member', name: profileNumber(byMemberId) };
    return { type: 'system', name: null };
  }

  const events = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: String(row.id),
    at: isoInstant(row.at),
    action: row.action,
    actor: actorOf(row),
    member: row.memberId === null ? null : linkTo(row.memberId),
    detail: row.detail,
  }));
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return { events, nextCursor: last ? `${last.at}.${last.id}` : null };
}
