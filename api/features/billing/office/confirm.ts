import type { Plan } from '#shared/contracts/records/plan.ts';
import type { Input } from '#shared/contracts/table.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { referenceKey } from '#shared/domain/input/payment-reference.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { lockStored } from '#api/platform/db/stored-settings.ts';
import { ApiError, invalidField, type FieldProblem } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { paiseTaken, rupees } from '../amounts.ts';
import { Payment } from '../model.ts';

async function earlierUseOf({ db }: Tx, reference: string | null | undefined) {
  const key = reference && referenceKey(reference);
  if (!key) return undefined;
  // Held until the commit, so that of two clerks with one cheque, the second sees the first's slip.
  await lockStored(db, 'slipLock', '');
  const uses = await Payment.query(db)
    .where({ referenceKey: key })
    .orWhereIn('transactionId', [key, key.toUpperCase()]);
  return uses.find(({ state, completedAt }) => completedAt !== null && state !== 'CANCELLED');
}

/** Refuses an odd amount or a repeated reference, unless it is confirmed with a reason. */
export async function requireConfirmation(
  tx: Tx,
  by: Staff,
  member: Member,
  plan: Plan,
  slip: Input<'/admin/payments/record'> & { amount: number },
): Promise<void> {
  const { amount, reason: note } = slip;
  const isOdd = amount !== plan.price;
  const earlier = await earlierUseOf(tx, slip.reference);
  if (!isOdd && !earlier) return;

  const fields: Record<string, FieldProblem> = {};
  if (isOdd) {
    const values = { amount: formatRupees(amount), price: formatRupees(plan.price) };
    fields.amount = (t) => t('api-errors:oddAmount', values);
  }
  if (earlier) {
    fields.reference = (t) =>
      t('api-errors:repeatedReference', {
        number: earlier.receiptNumber ?? earlier.orderId,
        amount: formatRupees(rupees(paiseTaken(earlier))),
        profileNumber: profileNumber(earlier.memberId),
      });
  }
  if ((isOdd && !slip.confirmAmount) || (earlier && !slip.confirmReference)) {
    throw new ApiError('CONFIRMATION_NEEDED', { fields });
  }
  if (!note) throw invalidField('reason', 'required');

  if (isOdd) {
    const change = { from: formatRupees(plan.price), to: formatRupees(amount) };
    await recordEvent(tx, by, 'oddAmountConfirmed', member, { ...change, note });
  }
  if (earlier) {
    const subject = earlier.receiptNumber ?? earlier.orderId;
    await recordEvent(tx, by, 'repeatedReferenceConfirmed', member, { subject, note });
  }
}
