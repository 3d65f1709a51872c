import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { URGENCY } from '#shared/domain/reports.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { lockReportable } from '#api/features/relations/browsing/contacts.ts';
import type { Member } from '#api/features/members/model.ts';
import { namedMember, withMember } from '#api/features/members/store.ts';
import { hidePhotosIfUrgent } from './hidden-photos.ts';
import { ReportRow } from './model.ts';
import { pastContactRoutes } from './past-contact-routes.ts';
import { presentReports } from './present.ts';
import { attachConversation } from './conversation-routes.ts';
import { resolveReport } from './resolve.ts';
import { idOfProfile } from '#api/features/members/merged.ts';

const REPORTS: Limit = { name: 'report', most: 20, per: DAY };

type NewReport = Pick<ReportRow, 'memberId' | 'reporterId' | 'category' | 'description'>;

async function file(tx: Tx, by: Member, report: NewReport) {
  await spend(tx, REPORTS, by.id);
  const createdAt = tx.now();
  const dueAt = createdAt + tx.config.deadlineHours[URGENCY[report.category]] * HOUR;
  const action = report.category === 'appeal' ? 'appealed' : 'reported';
  const detail = { reason: report.category, note: report.description };
  await recordEvent(tx, by, action, { id: report.memberId }, detail);
  return ReportRow.query(tx.db).insert({ ...report, publicId: newPublicId(), createdAt, dueAt });
}

const latestAppeal = ({ db }: Scope, member: Member) =>
  ReportRow.query(db)
    .findOne({ memberId: member.id, category: 'appeal' })
    .where('createdAt', '>=', member.suspendedAt ?? 0)
    .orderBy('id', 'desc');

export const reportRoutes = {
  '/report/create': ({ app, member, input }) =>
    transact(app, async (tx) => {
      const { id, living } = await lockReportable(tx, member, input.reportedUserId);
      const { description, category } = input;
      const report = await file(tx, member, {
        memberId: id,
        reporterId: member.id,
        description,
        category: category ?? 'other',
      });
      if (input.withConversation) await attachConversation(tx, report.id, member, { id, living });
      if (living) await hidePhotosIfUrgent(tx, report, member, living);
      return {};
    }),

  ...pastContactRoutes,

  '/user/appeal': ({ app, member, input: { description } }) =>
    withMember(app, member, async (tx, self) => {
      const earlier = await latestAppeal(tx, self);
      if (earlier?.closedAt === null) throw new ApiError('APPEAL_ALREADY_OPEN');
      await file(tx, self, {
        memberId: self.id,
        reporterId: null,
        description,
        category: 'appeal',
      });
      return {};
    }),

  async '/user/appealStatus'({ app, member }) {
    const appeal = await latestAppeal(app, member);
    if (!appeal) return { appeal: null };
    const { createdAt, closedAt, note } = appeal;
    return { appeal: { at: isoInstant(createdAt), open: closedAt === null, answer: note } };
  },

  async '/admin/reports'({ app, input }) {
    const reports = ReportRow.query(app.db);
    if (input.userId) {
      reports.where({ memberId: (await namedMember(app, input.userId)).id });
    }
    if (input.profileNumber)
      reports.where({ memberId: await idOfProfile(app, input.profileNumber) });
    if (input.reportId) reports.where({ publicId: input.reportId });
    if (input.open === false) reports.whereNotNull('closedAt');
    if (input.open) reports.whereNull('closedAt').orderBy(['dueAt', 'id']);
    else reports.orderBy('id', 'desc');
    const { results, total } = await reports.page(...pageOf(input));
    return { reports: await presentReports(app, results), total };
  },

  async '/admin/reports/resolve'({ app, staff, input }) {
    const report = await transact(app, (tx) => resolveReport(tx, staff, input));
    return found((await presentReports(app, [report]))[0]);
  },
} satisfies Routes;
