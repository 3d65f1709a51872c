import type { Input } from '#shared/contracts/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { changedFields, checkBirthDate, mergeDetails } from '#api/features/members/details.ts';
import type { Member } from '#api/features/members/model.ts';
import { withOwnAnswersChecked } from '#api/features/members/own-answers.ts';
import { isComplete } from '#api/features/members/eligibility.ts';
import { changeMember } from '#api/features/members/store.ts';
import {
  approvedValueOf,
  changesWhere,
  withQueuePlace,
} from '#api/features/members/waiting-changes.ts';
import { checkMusts } from '#api/features/members/wishes.ts';
import { submitForReview } from '#api/features/accounts/profiles/save-profile.ts';
import { touchesIdentity, verifiedByCorrection } from '#api/features/review/verification.ts';

export async function editDetails(
  tx: Tx,
  by: Staff,
  before: Member,
  edit: Input<'/admin/user/edit'>,
) {
  if (edit.version !== before.version) throw new ApiError('STALE_VERSION');
  checkBirthDate(tx, edit.userDetails);
  const answers = await withOwnAnswersChecked(tx, before.details, edit.userDetails);
  const details = mergeDetails(before.details, answers);
  if (edit.userDetails.partnerpreferences) checkMusts(details);
  const fields = changedFields(before.details, details);
  if (fields.length === 0) return before;

  await recordEvent(tx, by, 'detailsEdited', before, { fields, note: edit.reason });
  const corrected = before.$clone().$set({ details });
  const verification = touchesIdentity(fields)
    ? await verifiedByCorrection(tx, corrected)
    : before.verification;
  // A staff edit of a field discards the member's waiting change to it.
  const waitingChanges = changesWhere(
    before.waitingChanges,
    (field) => approvedValueOf(before, field) === approvedValueOf(corrected, field),
  );
  const change = { details, verification, waitingChanges };
  const member = await changeMember(tx, before, withQueuePlace(before, change, tx.now()));
  await indexDetails(tx, member);
  const completesIt = member.status === null && isComplete(member);
  return completesIt ? submitForReview(tx, member, by) : member;
}
