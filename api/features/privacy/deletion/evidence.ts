import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { heldFiles } from '#api/features/members/holds.ts';
import { StoredFile } from '#api/features/media/model.ts';
import { findMember } from '#api/features/members/store.ts';
import { ownData, type OwnData } from '../my-data/own-data.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { presentReports } from '#api/features/moderation/reports/present.ts';
import { sealedMembers, unseal } from './sealed-record.ts';

/** Staff read a conversation only when one side reports it, and an owner's hold is no way round. */
const withoutPrivateWords = (data: OwnData) => ({
  ...data,
  interestsSent: data.interestsSent.map(({ to, at }) => ({ to, at })),
  messagesSent: data.messagesSent.map(({ to, at }) => ({ to, at })),
  notes: undefined,
});

async function recordOf(scope: Scope, memberId: number) {
  const member = await findMember(scope, { id: memberId });
  if (member) {
    const pictures = await StoredFile.query(scope.db).where({ memberId });
    return { record: withoutPrivateWords(await ownData(scope, member)), pictures };
  }
  const row = found(await sealedMembers(scope).where({ memberId }).first());
  const { kept, evidence } = unseal(scope, row);
  return {
    record: {
      deletedAt: isoInstant(row.deletedAt),
      sealed: kept,
      ...(evidence && withoutPrivateWords(evidence)),
    },
    pictures: await heldFiles(scope).where({ memberId }),
  };
}

/** What is kept of a member, live or deleted, with what others reported and staff did. */
export async function evidenceOf(scope: Scope, memberId: number) {
  const { record, pictures } = await recordOf(scope, memberId);
  const reports = await ReportRow.query(scope.db).where({ memberId }).orderBy('id');
  const events = await AuditEventRow.query(scope.db).where({ memberId }).orderBy(['at', 'id']);
  const data = {
    ...record,
    reportsAboutYou: undefined,
    reports: await presentReports(scope, reports),
    history: events.map(({ at, action, detail }) => ({ at: isoInstant(at), action, ...detail })),
  };
  return { memberId, data, pictures };
}
