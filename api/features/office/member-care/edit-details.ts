import { isDeepStrictEqual } from 'node:util';
import type { Input } from '#shared/contracts/table.ts';
import { mayApprove } from '#shared/domain/staff.ts';
import { gapsIn, wholeGroups } from '#shared/profile/completeness.ts';
import { FIELD, type DetailField } from '#shared/profile/fields.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { noteContactEdits } from '#api/features/accounts/takeover/contact-edits.ts';
import { submitForReview } from '#api/features/accounts/profiles/save-profile.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { alteredFields, changedFields } from '#api/features/members/details.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { missingEssentials } from '#api/features/members/listing-gaps.ts';
import type { Member } from '#api/features/members/model.ts';
import { phonesOf } from '#api/features/members/numbers.ts';
import { hasNoSignIn, isOfficeRun } from '#api/features/members/office-run.ts';
import { changeMember, type MemberChange } from '#api/features/members/store.ts';
import {
  approvedValueOf,
  changesWhere,
  withQueuePlace,
} from '#api/features/members/waiting-changes.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { touchesIdentity, verifiedByCorrection } from '#api/features/review/verification.ts';
import { requireMayChange } from '../profiles/may-change.ts';
import { settleStatus } from '../profiles/settle-status.ts';
import { withStaffAnswers } from '../profiles/staff-answers.ts';

type Edit = Omit<Input<'/admin/user/edit'>, 'userId'>;

/** What the office keeps beside the details, where the edit changes it. */
function changedParticulars(before: Member, edit: Edit): MemberChange {
  const { phones, email, language, oldNumber, remark } = edit;
  const newEmail = (email ?? '') === emailOf(before) ? undefined : email;
  // A sign-in's address is changed by an owner, with its own safeguards.
  if (newEmail !== undefined && !hasNoSignIn(before)) throw new ApiError('NOT_OFFICE_RUN');
  const given = Object.entries({
    phones: phones && [...new Set(phones)],
    contactEmail: newEmail,
    language: language ?? undefined,
    oldNumber,
    remark,
  });
  const change: MemberChange = Object.fromEntries(
    given.filter(
      ([name, value]) =>
        value !== undefined && !isDeepStrictEqual(value, Reflect.get(before, name)),
    ),
  );
  if (change.language && !isOfficeRun(before)) throw new ApiError('NOT_OFFICE_RUN');
  return change;
}

/** A name and a number always stay. So does what a listing needs, and a member's own whole group. */
function refuseLosses(before: Member, after: Member): void {
  const needed = (member: Member): DetailField[] => [
    ...missingEssentials(member.details).filter(
      (name) => name === 'firstName' || before.status === 'ACTIVE',
    ),
    ...(isOfficeRun(before) ? [] : gapsIn(member.details))
      .filter(({ group }) => wholeGroups(before.details)[group])
      .map(({ name }) => name),
  ];
  const lost = needed(after).find((name) => !needed(before).includes(name));
  if (lost) throw invalidField(`${FIELD[lost].group}.${lost}`, 'required');
  if (isOfficeRun(before) && phonesOf(before).length > 0 && phonesOf(after).length === 0) {
    throw invalidField('phones', 'required');
  }
}

export async function editDetails(tx: Tx, by: Staff, before: Member, edit: Edit) {
  requireMayChange(by, before);
  if (edit.version !== before.version) throw new ApiError('STALE_VERSION');
  const details = await withStaffAnswers(tx, before.details, edit.userDetails);
  const particulars = changedParticulars(before, edit);
  const corrected = before.$clone().$set({ ...particulars, details });
  refuseLosses(before, corrected);

  const changed = changedFields(before.details, details);
  const altered = alteredFields(before.details, changed);
  const note = edit.reason ?? undefined;
  if (!note && altered.length > 0 && !isOfficeRun(before)) throw invalidField('reason', 'required');
  const clearsRemark = particulars.remark === null;
  const fields = [
    ...changed,
    ...Object.keys(particulars)
      .filter((name) => name !== 'remark' || !clearsRemark)
      .map((name) => name.replace('contactEmail', 'email')),
  ];
  if (fields.length === 0 && !clearsRemark) return before;
  if (fields.length > 0) await recordEvent(tx, by, 'detailsEdited', before, { fields, note });
  if (clearsRemark)
    await recordEvent(tx, by, 'remarkCleared', before, { note: before.remark ?? undefined });

  // The office may see a document before it has typed in all that the document says.
  const changesIdentity = touchesIdentity(isOfficeRun(before) ? altered : changed);
  const rechecked =
    changesIdentity && mayApprove(by.role) ? await verifiedByCorrection(tx, corrected) : null;
  const change = {
    ...particulars,
    details,
    verification: changesIdentity ? rechecked : before.verification,
    // A staff edit of a field discards the member's waiting change to it.
    waitingChanges: changesWhere(
      before.waitingChanges,
      (field) => approvedValueOf(before, field) === approvedValueOf(corrected, field),
    ),
    ...(phonesOf(before)[0] !== phonesOf(corrected)[0] &&
      isOfficeRun(before) && { phoneConfirmedAt: null }),
  };
  let member = await changeMember(tx, before, withQueuePlace(before, change, tx.now()));
  await indexDetails(tx, member);
  await noteContactEdits(tx, by, before, member);

  // Otherwise support could put someone else in the place of the person who was approved.
  const needsReview = changesIdentity && member.status === 'ACTIVE' && !mayApprove(by.role);
  if (needsReview) member = await submitForReview(tx, member, by);
  return settleStatus(tx, by, member);
}
