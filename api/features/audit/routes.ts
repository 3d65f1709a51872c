import { whereInPeriod } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Routes } from '../access/handlers.ts';
import { Staff } from '../access/models.ts';
import { namedMember } from '../members/store.ts';
import { AuditEventRow } from './model.ts';
import { pageOfEvents } from './queries.ts';
import { recordEvent } from './record.ts';
import { SEEN_BY_SUPPORT } from './seen-by-support.ts';
import { idOfProfile } from '#api/features/members/merged.ts';

export const auditRoutes = {
  async '/admin/user/addNote'({ app, staff, input }) {
    const member = await namedMember(app, input.userId);
    await recordEvent(app, staff, 'noteAdded', member, { note: input.note });
    return {};
  },

  async '/admin/user/history'({ app, staff, input }) {
    const member = await namedMember(app, input.userId);
    const events = AuditEventRow.query(app.db).where({ memberId: member.id });
    if (staff.role === 'support') events.whereIn('action', SEEN_BY_SUPPORT);
    return pageOfEvents(app, events, input.cursor);
  },

  async '/admin/audit'({ app, input }) {
    const events = AuditEventRow.query(app.db);
    whereInPeriod(events, 'at', input);
    if (input.action) events.where({ action: input.action });
    if (input.staffId) {
      const staff = found(await Staff.query(app.db).findOne({ publicId: input.staffId }));
      events.where({ byStaffId: staff.id });
    }
    if (input.profileNumber)
      events.where({ memberId: await idOfProfile(app, input.profileNumber) });
    return pageOfEvents(app, events, input.cursor);
  },
} satisfies Routes;
