import type { WaitingChange } from '#shared/contracts/records/member.ts';
import { FOLLOW_UPS, stopsBeingAsked, withAnswer, withoutOutdated } from '#shared/profile/asked.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, namesWith, valueIn } from '#shared/profile/fields.ts';
import { REVIEWED_FIELDS, type ReviewedField } from '#shared/profile/reviewed.ts';
import type { Member, MemberFields, WaitingChanges } from './model.ts';
import type { MemberChange } from './store.ts';

// `details` keeps the approved values, so nothing that reads it can show an unreviewed one. The
// member's own number is the exception: they sign in with a new one at once, and the approved one
// moves to `shownMobileNumber`.

const DETAIL_FIELDS = namesWith('review', 'change');
type DetailField = (typeof DETAIL_FIELDS)[number];

const textIn = (details: PartialDetails, field: DetailField) =>
  valueIn(details, field)?.toString() ?? null;

function withValues(details: PartialDetails, values: WaitingChanges | null) {
  const changed = DETAIL_FIELDS.reduce(
    (result, field) => (values?.[field] ? withAnswer(result, FIELD[field], values[field]) : result),
    details,
  );
  return withoutOutdated(details, changed);
}

export const waitingFields = ({ waitingChanges }: MemberFields) =>
  REVIEWED_FIELDS.filter((field) => waitingChanges?.[field]);

/** The part of `changes` that `keep` chooses. `null` if nothing is left. */
export function changesWhere(
  changes: WaitingChanges | null,
  keep: (field: ReviewedField) => boolean,
): WaitingChanges | null {
  const kept = REVIEWED_FIELDS.filter((field) => changes?.[field] && keep(field));
  return kept.length > 0
    ? Object.fromEntries(kept.map((field) => [field, changes?.[field]]))
    : null;
}

/** The details as the member last saved them. */
export const ownDetails = ({ details, waitingChanges }: MemberFields) =>
  withValues(details, waitingChanges);

export const shownMobileOf = ({ shownMobileNumber, mobileNumber }: MemberFields) =>
  (shownMobileNumber ?? mobileNumber) || null;

export const approvedValueOf = (member: MemberFields, field: ReviewedField) =>
  field === 'mobileNumber' ? shownMobileOf(member) : textIn(member.details, field);

export const presentWaitingChanges = (member: MemberFields): WaitingChange[] =>
  waitingFields(member).map((field) => ({
    field,
    approved: approvedValueOf(member, field),
    wanted: member.waitingChanges?.[field] ?? '',
  }));

/** Splits what a member saved into what shows at once and what waits. A removal never waits. */
export function splitDetails(member: MemberFields, wanted: PartialDetails) {
  const isNew = (field: DetailField) =>
    ![null, textIn(member.details, field)].includes(textIn(wanted, field));
  const waiting = member.approvedAt === null ? [] : DETAIL_FIELDS.filter(isNew);
  const changes = {
    ...Object.fromEntries(waiting.map((field) => [field, textIn(wanted, field)])),
    mobileNumber: member.waitingChanges?.mobileNumber,
  };
  const own = ownDetails(member);
  const edited = DETAIL_FIELDS.some((field) => textIn(own, field) !== textIn(wanted, field));
  // A follow-up that goes with its reason stays for as long as the change of that reason waits.
  const following = FOLLOW_UPS.filter(
    (field) => !valueIn(wanted, field.name) && stopsBeingAsked(field, member.details, wanted),
  );
  const shown = [...waiting.map((field) => FIELD[field]), ...following].reduce(
    (details, field) => withAnswer(details, field, valueIn(member.details, field.name) ?? null),
    wanted,
  );
  return {
    details: withoutOutdated(member.details, shown),
    waitingChanges: changesWhere(changes, () => true),
    changeRejection: edited ? null : member.changeRejection,
  };
}

/** For a number that staff have entered, or have reached the member on. */
export const trustMobile = ({ waitingChanges }: MemberFields): MemberChange => ({
  shownMobileNumber: null,
  waitingChanges: changesWhere(waitingChanges, (field) => field !== 'mobileNumber'),
});

/** For a number that the member has entered. */
export function requestMobile(member: MemberFields, mobileNumber: string): MemberChange {
  const approved = shownMobileOf(member);
  if (member.approvedAt === null || mobileNumber === approved) {
    return { ...trustMobile(member), changeRejection: null };
  }
  return {
    shownMobileNumber: approved ?? '',
    waitingChanges: { ...member.waitingChanges, mobileNumber },
    changeRejection: null,
  };
}

/** Makes these the approved values, except any that the member has changed again. */
export function approveChanges(member: MemberFields, changes: WaitingChanges | null): MemberChange {
  const passed = changesWhere(
    changes,
    (field) => changes?.[field] === member.waitingChanges?.[field],
  );
  return {
    details: withValues(member.details, passed),
    waitingChanges: changesWhere(member.waitingChanges, (field) => !passed?.[field]),
    shownMobileNumber: passed?.mobileNumber ? null : member.shownMobileNumber,
  };
}

export const waitingPhotos = ({ photos, shownPhotos }: MemberFields) =>
  photos.filter((id) => !shownPhotos.includes(id));

/** Adds `photosSubmittedAt` to a change: set while anything waits for review, else `null`. */
export function withQueuePlace(before: Member, change: MemberChange, now: number): MemberChange {
  const after = before.$clone().$set(change);
  // The review of a profile that is not approved covers its photos and changes.
  const waits =
    after.status === 'ACTIVE' && (after.waitingChanges !== null || waitingPhotos(after).length > 0);
  return { ...change, photosSubmittedAt: waits ? (before.photosSubmittedAt ?? now) : null };
}
