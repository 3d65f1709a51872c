import { shapeOf } from '#shared/contracts/schema/input.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Parts } from '#api/platform/db/table.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { HeldFile, StoredFile } from '#api/features/media/model.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { findMember } from '#api/features/members/store.ts';
import { ownData } from '../my-data/own-data.ts';
import { unseal } from './sealed-record.ts';

const pick = (row: Parts, fields: string[]) => shapeOf(fields, (field) => row[field]);

/** Only the parts of a download, fresh or sealed by any release, that some table allows. */
function allowedParts({ tables }: Scope, data: Parts): Parts {
  const allowed = tables.flatMap(({ rules: { evidence = {} } }) => Object.entries(evidence));
  return Object.fromEntries(
    allowed.map(([part, fields]) => [
      part,
      fields === true
        ? data[part]
        : (data[part] as Parts[] | undefined)?.map((row) => pick(row, fields)),
    ]),
  );
}

async function recordOf(scope: Scope, memberId: number) {
  const member = await findMember(scope, { id: memberId });
  if (member) {
    const pictures = await StoredFile.query(scope.db).where({ memberId });
    return { record: allowedParts(scope, await ownData(scope, member)), pictures };
  }
  const row = found(await DeletedMember.query(scope.db).findOne({ memberId }));
  const { kept, evidence } = unseal(scope, row);
  return {
    record: {
      deletedAt: isoInstant(row.deletedAt),
      sealed: kept,
      ...(evidence && allowedParts(scope, evidence)),
    },
    pictures: await HeldFile.query(scope.db).where({ memberId }),
  };
}

/** What is kept of a member, live or deleted, with what others reported and staff did. */
export async function evidenceOf(scope: Scope, memberId: number) {
  const { record, pictures } = await recordOf(scope, memberId);
  for (const { rules } of scope.tables) {
    Object.assign(record, await rules.officeEvidence?.(scope, memberId));
  }
  return { memberId, data: record, pictures };
}
