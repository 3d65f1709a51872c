import type { Complaint } from '#shared/contracts/calls/moderation.ts';
import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { findSignedInMember } from '#api/features/access/member-sessions.ts';
import { staffNames } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { memberLinks } from '#api/features/members/present.ts';
import { fileComplaint, tidyReference } from './file-complaint.ts';
import { ComplaintRow } from './model.ts';

async function present(scope: Scope, rows: ComplaintRow[]): Promise<Complaint[]> {
  const nameOf = await staffNames(scope);
  const makers = rows.map(({ byId }) => byId);
  const linkTo = await memberLinks(scope, rows, makers);
  return rows.map(({ closedAt, closedById, answer, ...row }) => ({
    id: row.publicId,
    reference: row.reference,
    topic: row.topic,
    name: row.name,
    email: row.email,
    phone: row.phone,
    language: row.language,
    description: row.description,
    by: row.byId === null ? null : linkTo(row.byId),
    about: row.memberId === null ? null : linkTo(row.memberId),
    createdAt: isoInstant(row.createdAt),
    dueAt: isoInstant(row.dueAt),
    outcome:
      closedAt && closedById ? { answer, by: nameOf(closedById), at: isoInstant(closedAt) } : null,
  }));
}

export const complaintRoutes = {
  async '/complaint/create'({ app, input, origin, credentials }) {
    const signedIn = await findSignedInMember(app, credentials.token('member'));
    const { reference, dueAt } = await fileComplaint(app, input, origin, signedIn?.member);
    return { reference, dueAt: isoInstant(dueAt) };
  },

  async '/admin/complaints'({ app, input }) {
    const complaints = ComplaintRow.query(app.db);
    if (input.reference) complaints.where({ reference: tidyReference(input.reference) });
    else if (input.open) complaints.whereNull('closedAt');
    else if (input.open === false) complaints.whereNotNull('closedAt');
    if (input.open) complaints.orderBy(['dueAt', 'id']);
    else complaints.orderBy('id', 'desc');
    const { results, total } = await complaints.page(...pageOf(input));
    return { complaints: await present(app, results), total };
  },

  async '/admin/complaints/close'({ app, staff, input: { complaintId, answer = null } }) {
    const closed = await transact(app, async (tx) => {
      const complaint = found(await ComplaintRow.query(tx.db).findOne({ publicId: complaintId }));
      const outcome = { closedAt: tx.now(), closedById: staff.id, answer };
      const first = await ComplaintRow.query(tx.db)
        .where({ id: complaint.id, closedAt: null })
        .patch(outcome);
      if (!first) throw new ApiError('COMPLAINT_CLOSED');

      const { reference } = complaint;
      await recordEvent(tx, staff, 'complaintAnswered', null, { subject: reference });
      if (answer) await queueMail(tx, complaint, 'complaintAnswered', { reference, answer });
      return complaint.$set(outcome);
    });
    return found((await present(app, [closed]))[0]);
  },
} satisfies Routes;
