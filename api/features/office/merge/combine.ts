import { MOST_PHONES } from '#shared/domain/office.ts';
import { MAX_PHOTOS } from '#shared/domain/uploads.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { ANSWER_GROUPS } from '#shared/profile/fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { Payment } from '#api/features/billing/model.ts';
import { alteredFields, changedFields } from '#api/features/members/details.ts';
import { isPaid } from '#api/features/members/eligibility.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import {
  familyPhonesOf,
  oldNumberKey,
  oldNumbersOf,
  phonesOf,
} from '#api/features/members/numbers.ts';
import {
  hasNoSignIn,
  hasOfficeConsent,
  isOfficeRun,
  keepsContactsAtOffice,
} from '#api/features/members/office-run.ts';
import { sharesSignIn } from '#api/features/members/sign-in.ts';
import type { MemberChange } from '#api/features/members/store.ts';
import { changesWhere, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { touchesIdentity } from '#api/features/review/verification.ts';

// What the kept record's own row becomes. The preview and the merge both come from here.

function withGapsFilled(details: PartialDetails, from: PartialDetails): PartialDetails {
  const groups = ANSWER_GROUPS.filter((group) => details[group] ?? from[group]).map((group) => {
    const answers = Object.entries(details[group] ?? {}).filter(([, value]) => value != null);
    return [group, { ...details[group], ...from[group], ...Object.fromEntries(answers) }];
  });
  return Object.fromEntries(groups) as PartialDetails;
}

/** `first` gives the answers that both have, and its review stands. */
function profile(first: Member, second: Member): MemberChange {
  const details = withGapsFilled(first.details, second.details);
  const photos = [...first.photos, ...second.photos].slice(0, MAX_PHOTOS);
  const shown = second.shownPhotos.filter((id) => photos.includes(id));
  const { documentFront, documentBack, documentType, documentErasedAt } =
    first.documentFront === null && second.documentFront !== null ? second : first;
  const overruled = alteredFields(second.details, changedFields(second.details, details));
  return {
    details,
    photos,
    shownPhotos: [...first.shownPhotos, ...shown],
    documentFront,
    documentBack,
    documentType,
    documentErasedAt,
    verification: first.verification ?? (touchesIdentity(overruled) ? null : second.verification),
    status: first.status,
    submittedAt: first.submittedAt,
    approvedAt: first.approvedAt,
    rejection: first.rejection,
  };
}

/** Two running memberships add up, unless both are dates copied from the register. */
async function membership(scope: Scope, kept: Member, other: Member): Promise<MemberChange> {
  const [longer, shorter] =
    (other.paidUntil ?? 0) > (kept.paidUntil ?? 0) ? [other, kept] : [kept, other];
  const { paidSince, paidUntil, plan } = longer;
  const payment = await Payment.query(scope.db)
    .whereIn('memberId', [kept.id, other.id])
    .findOne({ state: 'COMPLETED', refundedAt: null });
  if (!payment || !isPaid(shorter, scope.now())) return { paidSince, paidUntil, plan };
  return {
    paidSince: paidSince && shorter.paidSince && Math.min(paidSince, shorter.paidSince),
    paidUntil: (paidUntil ?? 0) + (shorter.paidUntil ?? 0) - scope.now(),
    plan,
  };
}

/** A member who joined again by a code has lost their number to that second account. */
function reclaimedNumber(kept: Member, other: Member): MemberChange {
  const { mobileNumber, phoneConfirmedAt, numberFromOfficeAt } = other;
  if (!mobileNumber || mobileNumber !== kept.releasedNumber || sharesSignIn(other)) return {};
  return { mobileNumber, phoneConfirmedAt, numberFromOfficeAt, releasedNumber: null };
}

function numbers(kept: Member, other: Member, details: PartialDetails): MemberChange {
  const reclaimed = reclaimedNumber(kept, other);
  const { mobileNumber = kept.mobileNumber } = reclaimed;
  const elsewhere = [mobileNumber, ...familyPhonesOf({ phones: [], details })];
  const added = [...phonesOf(kept), ...phonesOf(other)].filter(
    (phone) => !elsewhere.includes(phone) || other.phones.includes(phone),
  );
  const phones = [...new Set([...kept.phones, ...added])].filter((each) => each !== mobileNumber);
  const [oldNumber = null, ...mergedOldNumbers] = [
    ...oldNumbersOf(kept),
    ...oldNumbersOf(other),
  ].filter(
    (each, at, all) => all.findIndex((one) => oldNumberKey(one) === oldNumberKey(each)) === at,
  );
  return {
    ...reclaimed,
    phones: phones.slice(0, MOST_PHONES),
    oldNumber,
    mergedOldNumbers,
    ...(hasNoSignIn(kept) && { contactEmail: emailOf(kept) || emailOf(other) || null }),
  };
}

/** An office-run record that only waits for its consent has withdrawn nothing. */
const hasRefused = (member: Member) =>
  isOfficeRun(member) ? member.officeConsent === 'withdrawn' : member.withheldAt !== null;

/** Whatever hides or guards either record holds for the merged one. */
function restrictions(kept: Member, other: Member, now: number): MemberChange {
  const both = [kept, other];
  const refused = both.some(hasRefused);
  const officeConsent = refused ? 'withdrawn' : (kept.officeConsent ?? other.officeConsent);
  const withheld = refused || (isOfficeRun(kept) && !hasOfficeConsent({ officeConsent }));
  const { suspendedAt, suspensionReason } = kept.suspendedAt === null ? other : kept;
  const guardsContacts =
    other.contactVisibility === 'acceptedInterests' ||
    (keepsContactsAtOffice(other) && !isOfficeRun(kept));
  return {
    officeConsent,
    withheldAt: withheld ? (kept.withheldAt ?? now) : null,
    suspendedAt,
    suspensionReason,
    pausedAt: kept.pausedAt ?? other.pausedAt,
    marriedAt: kept.marriedAt ?? other.marriedAt,
    photosHiddenAt: kept.photosHiddenAt ?? other.photosHiddenAt,
    remark: kept.remark ?? other.remark,
    viewsHiddenAt: kept.viewsHiddenAt ?? other.viewsHiddenAt,
    ...(other.digest === 'off' && { digest: 'off' }),
    ...(guardsContacts && { contactVisibility: 'acceptedInterests' }),
    ...(other.photoVisibility === 'onRequest' && { photoVisibility: 'onRequest' }),
    ...(keepsContactsAtOffice(other) && { contactsAgreedAt: null }),
  };
}

export async function combined(scope: Scope, kept: Member, other: Member): Promise<MemberChange> {
  const onlyOtherIsApproved = other.status === 'ACTIVE' && kept.status !== 'ACTIVE';
  const merged = onlyOtherIsApproved ? profile(other, kept) : profile(kept, other);
  const change = {
    ...merged,
    ...(await membership(scope, kept, other)),
    ...numbers(kept, other, merged.details ?? {}),
    ...restrictions(kept, other, scope.now()),
    waitingChanges: changesWhere(
      { ...other.waitingChanges, mobileNumber: undefined, ...kept.waitingChanges },
      () => true,
    ),
  };
  return withQueuePlace(kept, change, scope.now());
}
