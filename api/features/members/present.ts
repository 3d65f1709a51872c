import type { MemberInfo, MemberRecord } from '#shared/contracts/records/member.ts';
import type { MemberLink } from '#shared/contracts/records/staff.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { maySeeDocuments, type Role } from '#shared/domain/staff.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { missingParts } from './checks.ts';
import { ageOf, fullNameOf } from './details.ts';
import { fileUrl } from './file-url.ts';
import { emailOf } from './imported.ts';
import type { Member } from './model.ts';
import { presentWholeDetails } from './present-details.ts';
import { presentImportedDetails } from './present-imported.ts';
import { gendersSeenBy, mayPay, nextStep, stageReached } from './eligibility.ts';
import { membersByIds } from './store.ts';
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

function presentAccount(member: Member, now: number, withDocument: boolean) {
  const { suspendedAt } = member;
  const details = wholeGroups(member.details);
  return {
    id: member.publicId,
    _id: member.publicId,
    profileNumber: profileNumber(member.id),
    email: emailOf(member),
    emailConfirmed: member.emailConfirmedAt !== null,
    mobileNumber: member.mobileNumber,
    language: member.language,
    status: member.status,
    state: memberState(member, now),
    nextStep: nextStep(member, now),
    age: ageOf(details, now),
    userDetails: Object.keys(details).length > 0 ? presentWholeDetails(details) : null,
    importedAt: isoInstant(member.importedAt),
    importedDetails: presentImportedDetails(member.details),
    photoDetails: presentPhotoDetails(member, withDocument),
    photoVisibility: member.photoVisibility,
    paidUntil: isoInstant(member.paidUntil),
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
  return {
    ...account,
    // The member is not shown an approval that can still be undone.
    status: account.state === 'pending' ? 'PENDING' : member.status,
    userDetails: account.userDetails && presentWholeDetails(ownDetails(member)),
    lookingFor: gendersSeenBy(member),
    contactVisibility: member.contactVisibility,
    showViews: member.viewsHiddenAt === null,
    digest: member.digest,
    mayPay: mayPay(member, now()),
  };
}

export function presentToStaff({ now }: Scope, member: Member, to: { role: Role }): MemberRecord {
  return {
    ...presentAccount(member, now(), maySeeDocuments(to.role)),
    state: memberState(member.$clone().$set({ approvalHeldAt: null }), now()),
    version: member.version,
    stage: stageReached(member),
    mayPay: mayPay(member, now()),
    joinedAt: isoInstant(member.joinedAt),
    photosSubmittedAt: isoInstant(member.photosSubmittedAt),
    phoneConfirmedAt: isoInstant(member.phoneConfirmedAt),
    declaredAt: isoInstant(member.declaredAt),
  };
}

/** Looks a page's members up at once, and gives the function that names each of them. */
export async function memberLinks(scope: Scope, ids: readonly (number | null)[]) {
  const members = await membersByIds(scope, [...new Set(ids.filter((id) => id !== null))]);
  const byId = new Map(members.map((member) => [member.id, member]));
  return (id: number): MemberLink => {
    const member = byId.get(id);
    return {
      id: member?.publicId ?? null,
      profileNumber: profileNumber(id),
      fullName: (member && fullNameOf(member.details)) || null,
    };
  };
}
