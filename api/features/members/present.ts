import type { MemberInfo, MemberRecord } from '#shared/contracts/records/member.ts';
import type { MemberLink } from '#shared/contracts/records/staff.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { maySeeDocuments, type Role } from '#shared/domain/staff.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import type { MembershipEnd } from '#shared/contracts/records/membership-end.ts';
import { isUntilMarriage } from '#shared/domain/plans.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { documentSeenOf, missingParts } from './checks.ts';
import { ageOf, fullNameOf } from './details.ts';
import { fileUrl } from './file-url.ts';
import { emailOf } from './imported.ts';
import { listingGaps } from './listing-gaps.ts';
import type { Member } from './model.ts';
import { newsChoiceOf } from './news-choice.ts';
import { mainPhoneOf } from './numbers.ts';
import { isOfficeRun } from './office-run.ts';
import {
  presentEveryAnswer,
  presentImportedDetails,
  presentWholeDetails,
} from './present-details.ts';
import { gendersSeenBy, mayPay, nextStep, stageReached } from './eligibility.ts';
import { sharesSignIn } from './sign-in.ts';
import { membersByIds, withMember } from './store.ts';
import { ownDetails, presentWaitingChanges, shownMobileOf } from './waiting-changes.ts';

function presentPhotoDetails(member: Member, withDocument: boolean) {
  const { photos, shownPhotos, documentFront, documentBack } = member;
  if (photos.length === 0 && documentFront === null) return null;
  const documentUrl = (id: string | null) => (id && withDocument ? fileUrl(id) : null);
  return {
    profilePhoto: photos[0] ? fileUrl(photos[0]) : null,
    photos: photos.map((id) => ({ url: fileUrl(id), approved: shownPhotos.includes(id) })),
    shownPhotos: shownPhotos.map(fileUrl),
    adharCard: documentUrl(documentFront),
    adharCardBack: documentUrl(documentBack),
    documentType: member.documentType,
  };
}

export const presentEnd = ({ paidUntil }: Member): MembershipEnd =>
  isUntilMarriage(paidUntil)
    ? { paidUntil: null, untilMarriage: true }
    : { paidUntil: isoInstant(paidUntil) };

function presentAccount(member: Member, now: number, withDocument: boolean) {
  const { suspendedAt } = member;
  return {
    id: member.publicId,
    _id: member.publicId,
    profileNumber: profileNumber(member.id),
    email: emailOf(member),
    emailConfirmed: member.emailConfirmedAt !== null,
    mobileNumber: mainPhoneOf(member),
    sharesSignIn: sharesSignIn(member),
    language: member.language,
    status: member.status,
    state: memberState(member, now),
    nextStep: nextStep(member, now),
    age: ageOf(member.details, now),
    importedAt: isoInstant(member.importedAt),
    importedDetails: presentImportedDetails(member.details),
    photoDetails: presentPhotoDetails(member, withDocument),
    photoVisibility: member.photoVisibility,
    ...presentEnd(member),
    submittedAt: isoInstant(member.submittedAt),
    paused: member.pausedAt !== null,
    married: member.marriedAt !== null,
    withheld: member.withheldAt !== null,
    photosHidden: member.photosHiddenAt !== null,
    documentErased: member.documentErasedAt !== null,
    rejection: member.rejection,
    photoRejection: member.photoRejection,
    waitingChanges: presentWaitingChanges(member),
    changeRejection: member.changeRejection,
    shownMobileNumber: shownMobileOf(member),
    missing: missingParts(member),
    suspension:
      suspendedAt === null
        ? null
        : { reason: member.suspensionReason ?? '', since: isoInstant(suspendedAt) },
  };
}

export function presentSelf({ now }: Scope, member: Member): MemberInfo {
  const account = presentAccount(member, now(), true);
  const hasSaved = Object.keys(wholeGroups(member.details)).length > 0;
  return {
    ...account,
    // The member is not shown an approval that can still be undone.
    status: account.state === 'pending' ? 'PENDING' : member.status,
    userDetails: hasSaved ? presentWholeDetails(ownDetails(member)) : null,
    hasPassword: member.passwordHash !== null,
    phoneConfirmed: member.phoneConfirmedAt !== null,
    lookingFor: gendersSeenBy(member),
    contactVisibility: member.contactVisibility,
    showViews: member.viewsHiddenAt === null,
    digest: member.digest,
    newsChannel: newsChoiceOf(member),
    mayPay: mayPay(member, now()),
  };
}

/** Changes the caller under their lock, and presents the account as it is afterwards. */
export const presentAfter = (
  { app, member }: { app: Scope; member: Member },
  change: (tx: Tx, self: Member) => Promise<Member>,
) => withMember(app, member, async (tx, self) => presentSelf(tx, await change(tx, self)));

export function presentToStaff(scope: Scope, member: Member, to: { role: Role }): MemberRecord {
  const { now } = scope;
  return {
    ...presentAccount(member, now(), maySeeDocuments(to.role)),
    state: memberState(member.$clone().$set({ approvalHeldAt: null }), now()),
    userDetails: presentEveryAnswer(member.details),
    version: member.version,
    stage: stageReached(member),
    mayPay: mayPay(member, now()),
    joinedAt: isoInstant(member.joinedAt),
    photosSubmittedAt: isoInstant(member.photosSubmittedAt),
    phoneConfirmedAt: isoInstant(member.phoneConfirmedAt),
    declaredAt: isoInstant(member.declaredAt),
    officeRun: isOfficeRun(member),
    phones: member.phones,
    oldNumber: member.oldNumber,
    remark: member.remark,
    officeConsent: member.officeConsent,
    documentSeen: documentSeenOf(member),
    contactsShared: member.contactsAgreedAt !== null,
    listingGaps: isOfficeRun(member) ? listingGaps(scope, member) : [],
  };
}

/** `member` is missing for a deleted account. */
export const memberLink = (id: number, member: Member | undefined): MemberLink => ({
  id: member?.publicId ?? null,
  profileNumber: profileNumber(id),
  fullName: (member && fullNameOf(member.details)) || null,
});

/** Looks the members of a page's rows up at once, and gives the function that names each of them. */
export async function memberLinks(
  scope: Scope,
  rows: { memberId: number | null }[],
  otherIds: (number | null)[] = [],
) {
  const ids = [...rows.map(({ memberId }) => memberId), ...otherIds].filter((id) => id !== null);
  const members = await membersByIds(scope, [...new Set(ids)]);
  const byId = new Map(members.map((member) => [member.id, member]));
  return (id: number) => memberLink(id, byId.get(id));
}
