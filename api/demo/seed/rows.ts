import type { ModelObject } from 'objection';
import type { AuditEventRow } from '#api/features/audit/model.ts';
import type { Payment } from '#api/features/billing/model.ts';
import type { Pair } from '#api/features/browsing/pairs.ts';
import type { StoredFile } from '#api/features/media/model.ts';
import { derivedColumns } from '#api/features/members/derived-columns.ts';
import { listingOf } from '#api/features/members/listing.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import type { ReportRow } from '#api/features/reports/model.ts';
import type { DecisionRow } from '#api/features/review/models.ts';
import type { Tx } from '#api/platform/services.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { rememberedNameTerms } from './name-terms.ts';

type New<Row extends { id: number }> = Omit<Row, 'id'>;

/** What a batch of members leaves in each table besides their own. */
export interface Rows {
  files: New<ModelObject<StoredFile>>[];
  payments: New<ModelObject<Payment>>[];
  decisions: New<ModelObject<DecisionRow>>[];
  reports: New<ModelObject<ReportRow>>[];
  audit_events: New<ModelObject<AuditEventRow>>[];
  favourites: Pair[];
  profile_views: Pair[];
  contact_reveals: Pair[];
  photo_requests: (Pair & { answer: 'waiting' | 'granted' | 'declined' })[];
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
});

type Dated = { at: number } | { createdAt: number };
const timeOf = (row: Dated) => ('at' in row ? row.at : row.createdAt);

export async function insertRows({ db }: Tx, members: MemberFields[], rows: Rows): Promise<void> {
  const memberRows = members.map((member) => ({ ...member, ...derivedColumns(member) }));
  await insertMany(db, 'members', memberRows);
  await insertMany(
    db,
    'listings',
    members.flatMap((member) => listingOf(member) ?? []),
  );
  await insertMany(db, 'name_terms', members.flatMap(rememberedNameTerms));
  for (const table of Object.keys(rows) as (keyof Rows)[]) {
    const inOrder = rows[table].toSorted((a, b) => timeOf(a) - timeOf(b));
    await insertMany(db, table, inOrder);
  }
}
