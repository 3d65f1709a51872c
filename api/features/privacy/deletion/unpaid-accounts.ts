import type { Scope, Tx } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import type { Actor } from '#api/features/audit/record.ts';
import { paidOrPayableOrders } from '#api/features/billing/settle.ts';
import { heldMemberIds } from '#api/features/members/legal-holds.ts';
import { Member } from '#api/features/members/model.ts';
import { stageIndex } from '#api/features/members/eligibility.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { deleteMember } from './delete-member.ts';

/** By its history, which outlasts a take-over and passes on in a merge. */
const enteredByOffice = ({ db }: Scope) =>
  AuditEventRow.query(db)
    .whereColumn('memberId', 'members.id')
    .whereIn('action', ['walkInRegistered', 'imported']);

/** Never paid, never the office's own record, not on hold, and with no money on its way or in dispute. */
export const unpaidAccounts = (scope: Scope) =>
  Member.query(scope.db)
    .where({ stage: stageIndex('signedUp'), paidUntil: null, importedAt: null, officeRunAt: null })
    .whereNotExists(enteredByOffice(scope))
    .whereNotIn('id', heldMemberIds(scope))
    .whereNotExists(paidOrPayableOrders(scope).whereColumn('memberId', 'members.id'));

type Contact = 'mobileNumber' | 'email';

/**
 * Unpaid online sign-ups that hold one of these numbers or addresses with no proof that it is
 * theirs. A shared sign-in is left for staff to look at, as another of its candidates may have paid.
 */
export const unprovenHolders = (scope: Scope, contact: Contact, values: string[]) =>
  unpaidAccounts(scope)
    .whereIn(contact, values)
    .where('sharesWith', '[]')
    .where({ phoneConfirmedAt: null, numberFromOfficeAt: null })
    .where(contact === 'email' ? { emailConfirmedAt: null } : {});

/** Deletes any such sign-up that has a number or address which the office is registering. */
export async function freeContacts(
  tx: Tx,
  by: Actor,
  wanted: Partial<Record<Contact, string | null>>,
  forId = 0,
): Promise<void> {
  for (const contact of ['mobileNumber', 'email'] as const) {
    const value = wanted[contact];
    const holder = () =>
      unprovenHolders(tx, contact, value ? [value] : [])
        .whereNot({ id: forId })
        .first();
    const seen = await holder();
    const locked = seen && (await lockMemberIfAny(tx, { id: seen.id }));
    // Asked again under the lock, since a payment may have just begun.
    if (!locked || !(await holder())) continue;
    await deleteMember(tx, by, locked, { letter: 'replacedByOffice' });
  }
}
