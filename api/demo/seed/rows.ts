import type { ModelObject } from 'objection';
import type { MeetingPlace } from '#shared/domain/staying-in-touch.ts';
import type { AuditEventRow } from '#api/features/audit/model.ts';
import type { NewPayment } from '#api/features/billing/model.ts';
import { withReceipts } from '#api/features/billing/receipts.ts';
import type { ConsentRow } from '#api/features/consents/ledger.ts';
import type { Pair } from '#api/features/relations/browsing/pairs.ts';
import type { ComplaintRow } from '#api/features/moderation/complaints/model.ts';
import type { StoredFile } from '#api/features/media/model.ts';
import { derivedColumns } from '#api/features/members/derived-columns.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { indexNewMembers } from '#api/features/members/search-tables.ts';
import type { ReportRow } from '#api/features/moderation/reports/model.ts';
import type { DecisionRow } from '#api/features/review/models.ts';
import type { Tx } from '#api/platform/services.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { addInvitations } from '#api/features/members/invitations.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';

type New<Row extends { id: number }> = Omit<Row, 'id'>;

/** What a batch of members leaves in each table besides their own. */
export interface Rows {
  files: New<ModelObject<StoredFile>>[];
  payments: NewPayment[];
  decisions: New<ModelObject<DecisionRow>>[];
  reports: New<ModelObject<ReportRow>>[];
  audit_events: New<ModelObject<AuditEventRow>>[];
  favourites: Pair[];
  profile_views: Pair[];
  contact_reveals: Pair[];
  photo_requests: (Pair & { answer: 'waiting' | 'granted' | 'declined' })[];
  visits: Pair[];
  complaints: New<ModelObject<ComplaintRow>>[];
  consents: New<ConsentRow>[];
  marriages: { memberId: number; marriedAt: number; met: MeetingPlace | null }[];
  renewal_notices: { memberId: number; paidUntil: number; daysBefore: number }[];
  digests: { memberId: number; token: string; coveredUntil: number }[];
}

export const noRows = (): Rows => ({
  files: [],
  payments: [],
  decisions: [],
  reports: [],
  audit_events: [],
  favourites: [],
  profile_views: [],
  contact_reveals: [],
  photo_requests: [],
  visits: [],
  complaints: [],
  consents: [],
  marriages: [],
  renewal_notices: [],
  digests: [],
});

type AnyRow = Rows[keyof Rows][number];
const timeOf = (row: AnyRow) => ('at' in row ? row.at : 'createdAt' in row ? row.createdAt : 0);

export async function insertRows(tx: Tx, members: MemberFields[], told: Rows): Promise<void> {
  const { db } = tx;
  const rows = { ...told, payments: await withReceipts(tx, told.payments, members) };
  const memberRows = members.map((member) => ({ ...member, ...derivedColumns(member) }));
  await insertMany(db, Member.tableName, memberRows);
  await indexNewMembers(tx, members);
  await addInvitations(tx, members.filter(hasNoSignIn));
  for (const table of Object.keys(rows) as (keyof Rows)[]) {
    const inOrder = rows[table].toSorted((a, b) => timeOf(a) - timeOf(b));
    await insertMany(db, table, inOrder);
  }
}
