import type { Knex } from 'knex';
import { DAY } from '#shared/domain/calendar.ts';
import { KEPT_CONVERSATION_DAYS } from '#shared/domain/interests.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { findDeleted } from '#api/features/members/deleted.ts';
import { Member } from '#api/features/members/model.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { Interest } from '../interests/model.ts';
import { Block } from './blocks.ts';
import { ContactReveal, KeptContact, ProfileView } from './models.ts';
import { pairOf } from './pairs.ts';
import { visibleIds } from './visibility.ts';

// A contact is someone with whom a member has had an interest, or opened contact details, either
// way round. Whoever blocks first, pauses or deletes the account must not escape a report by it.

export const KEPT_FOR = KEPT_CONVERSATION_DAYS * DAY;

/** The deleted accounts that `member` had met, for as long as they are kept. */
export const keptContactsOf = (scope: Scope, member: { id: number }) =>
  KeptContact.query(scope.db)
    .where({ byId: member.id })
    .where('createdAt', '>', scope.now() - KEPT_FOR);

/** A row for each contact: their `id`, and the latest of those interactions as `createdAt`. */
export function contactsOf(scope: Scope, member: { id: number }): Knex.QueryBuilder {
  const { db } = scope;
  const living = [Interest, ContactReveal].flatMap((table: AnyTable) => [
    table.knexTable(db).select('memberId as id', 'createdAt').where({ byId: member.id }),
    table
      .knexTable(db)
      .select('byId as id', 'createdAt')
      .where({ memberId: member.id })
      .whereExists(Member.knexTable(db).where('members.id', db.ref(`${table.tableName}.byId`))),
  ]);
  const deleted = keptContactsOf(scope, member)
    .select('memberId as id', 'dealtAt as createdAt')
    .whereNotNull('dealtAt')
    .toKnexQuery();
  const latest = db
    .from(db.unionAll([...living, deleted]).as('interactions'))
    .select('id')
    .max({ createdAt: 'createdAt' })
    .groupBy('id');
  return db.from(latest.as('contacts'));
}

async function hasMet(scope: Scope, member: Member, other: Member): Promise<boolean> {
  const sign: unknown =
    (await Block.query(scope.db).findOne(pairOf(member, other))) ??
    (await ProfileView.query(scope.db).findOne(pairOf(member, other))) ??
    (await contactsOf(scope, member).where({ id: other.id }).first()) ??
    (await visibleIds(scope, member, [other.id]))[0];
  return sign !== undefined;
}

/** For an account that no longer exists. Anyone who never met it gets the usual 404. */
async function keptContact(scope: Scope, member: Member, publicId: string) {
  const { memberId } = found(await findDeleted(scope, publicId));
  return found(await keptContactsOf(scope, member).where({ memberId }).first());
}

/** Whom `member` may report or block, locked. `living` is missing for a deleted account. */
export async function lockReportable(tx: Tx, member: Member, publicId: string) {
  const living = await lockMemberIfAny(tx, { publicId });
  if (!living) return { id: (await keptContact(tx, member, publicId)).memberId, living };
  if (!(await hasMet(tx, member, living))) throw new ApiError('NOT_FOUND');
  return { id: living.id, living };
}
