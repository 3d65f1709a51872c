import type { Input } from '#shared/contracts/table.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { URGENCY } from '#shared/domain/reports.ts';
import { newPublicId, newReadableSecret } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import { spend, tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import type { Member } from '#api/features/members/model.ts';
import { ComplaintRow } from './model.ts';
import { idOfProfile } from '#api/features/members/merged.ts';

const COMPLAINTS_BY_NETWORK: Limit = { name: 'complaint', most: 20, per: HOUR };
/** Past this the complaint is still taken, or a stranger could use up someone's right to make one. */
const ACKNOWLEDGEMENTS: Limit = { name: 'complaintMail', most: 3, per: DAY };

/** Mail providers deliver a.sha+1@ and asha@ to one person. */
const inboxOf = (email: string) => email.replaceAll(/\+[^@]*|\./g, '');

/** "k7mq x2ph" reads as K7MQ-X2PH. */
export const tidyReference = (typed: string) =>
  typed
    .toUpperCase()
    .replaceAll(/[^A-Z\d]/g, '')
    .replace(/^.{4}/, '$&-');

/** Nothing here looks a member up, so the answer is the same whoever is or is not one. */
export async function fileComplaint(
  scope: Scope,
  { profileNumber, ...typed }: Input<'/complaint/create'>,
  origin: Origin,
  by: Member | undefined,
) {
  const { email = null, phone = null } = typed;
  if (!email && !phone) throw invalidField('email', (t) => t('api-errors:emailOrPhone'));
  await spend(scope, COMPLAINTS_BY_NETWORK, networkOf(origin.address));
  return transact(scope, async (tx) => {
    const complaint = await ComplaintRow.query(tx.db).insert({
      ...typed,
      email,
      phone,
      publicId: newPublicId(),
      reference: tidyReference(newReadableSecret(2)),
      language: origin.language,
      byId: by?.id ?? null,
      memberId: profileNumber ? await idOfProfile(tx, profileNumber) : null,
      createdAt: tx.now(),
      dueAt: tx.now() + tx.config.deadlineHours[URGENCY[typed.topic]] * HOUR,
    });
    // The address may be a stranger's, so the letter repeats nothing that was typed.
    if (email && (await tryToSpend(tx, ACKNOWLEDGEMENTS, inboxOf(email))) === 0) {
      const due = formatInstant(isoInstant(complaint.dueAt), complaint.language);
      await queueMail(tx, complaint, 'complaintReceived', { reference: complaint.reference, due });
    }
    return complaint;
  });
}
