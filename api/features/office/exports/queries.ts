import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';

/** All that an export can see of a member: no password, photo or document. */
const FIELDS = [
  'id',
  'mobileNumber',
  'email',
  'officeRunAt',
  'phones',
  'contactEmail',
  'oldNumber',
  'language',
  'status',
  'stage',
  'rejection',
  'joinedAt',
  'submittedAt',
  'paidUntil',
  'suspendedAt',
  'marriedAt',
  'pausedAt',
  'officeConsent',
  'remark',
  'details',
] as const;
export type ExportedMember = Pick<Member, (typeof FIELDS)[number]>;

/** Other requests get their turn between batches, so batches are short. */
const BATCH_SIZE = 100;

/** These members in this order, but for any since deleted. No connection is held between batches. */
export async function* memberBatches({ db }: Scope, ids: number[], query: ListQuery) {
  // Someone approved during the download must not slip into support's file.
  const stillListed = ({ status }: ExportedMember) =>
    !query.status || query.status === (status ?? 'INCOMPLETE');

  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    await nextTurn();
    const batch = ids.slice(start, start + BATCH_SIZE);
    const members = await Member.query(db).select(FIELDS).findByIds(batch);
    const byId = new Map(members.filter(stillListed).map((member) => [member.id, member]));
    yield batch.flatMap((id) => byId.get(id) ?? []);
  }
}
