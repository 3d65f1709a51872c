import { isDeepStrictEqual } from 'node:util';
import { DAY, dayInIndia, MINUTE } from '#shared/domain/calendar.ts';
import { formatDate } from '#shared/domain/format.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { MOST_WRONG_CODES } from '#shared/domain/recovery.ts';
import { textsIn } from '#api/platform/texts.ts';
import { REVIEWED_FIELDS, type ReviewedField } from '#shared/profile/reviewed.ts';
import { isUntilMarriage } from '#shared/domain/plans.ts';
import type { Member, Rejection, WaitingChanges } from '../members/model.ts';
import { isListed, mayBeShown, isPaid, mayPay } from '../members/eligibility.ts';
import { signInIds } from '../members/sign-in.ts';
import { approvedValueOf } from '../members/waiting-changes.ts';
import {
  event,
  notification,
  toFormerAddress,
  type FormerAddressEvent,
  type MemberEvent,
  type NewsRules,
} from './event.ts';
import { handedOver } from '../members/office-run.ts';

interface Link {
  token: string;
  expiresAt: number;
}

/** News about another member also holds only while that member may be seen: see `activity`. */
interface About {
  aboutId: number;
}

const always = () => true;
const itsToken = ({ token }: Link) => token;
const onceADay = (name: string) => ({ name, most: 1, per: DAY });

const isListedUnlessPaused = (member: Member, now: number) =>
  isListed(member.$clone().$set({ pausedAt: null })) && isPaid(member, now);

const lastDayOf = ({ paidUntil }: Member) => dayInIndia(paidUntil ?? 0);
const lastDayValues = ({ member }: { member: Member }) => ({
  until: isUntilMarriage(member.paidUntil)
    ? textsIn(member.language)('payment-terms:marriage')
    : formatDate(lastDayOf(member), member.language),
});

const invitationValues = (moment: Link & { member: Member; now: number }) => ({
  mobile: handedOver(moment.member).mobileNumber ?? '',
  days: String(Math.ceil((moment.expiresAt - moment.now) / DAY)),
});

function rejectionValues({ member, rejection }: { member: Member; rejection: Rejection }) {
  const t = textsIn(member.language);
  return {
    reason: t(`review:reason.${rejection.reason}`),
    remedy: t(`review:remedy.${rejection.reason}`),
    note: rejection.note ?? '',
  };
}

const stillApproved = (member: Member, changes: WaitingChanges) =>
  REVIEWED_FIELDS.filter((field) => changes[field] === approvedValueOf(member, field));

const fieldValues = ({ language }: Member, fields: ReviewedField[]) => ({
  fields: fields.map((field) => textsIn(language)(`fields:${field}`)).join('\n'),
});

type Says = NewsRules<object>['says'];

/** SMS costs the bureau money, so lesser news goes only by push or email. */
const byFreeChannel = (says: Says, page: string): NewsRules<object> => ({
  also: ['push'],
  says,
  page,
});
const byAnyChannel = (says: Says, page: string): NewsRules<object> => ({
  also: ['push', 'sms'],
  says,
  page,
});

/** Everything that a member is told: when it is still true, and by which channels it goes. */
const EVENTS = {
  // The account
  confirmEmail: event<Link>({
    isTrue: ({ member }) => member.emailConfirmedAt === null,
    mailedToken: itsToken,
    aboutSignIn: true,
    letter: 'confirmEmail',
  }),
  walkInInvitation: event<Link>({
    isTrue: always,
    mailedToken: itsToken,
    letter: 'walkInInvitation',
    values: invitationValues,
  }),
  importInvitation: event<Link>({
    isTrue: always,
    mailedToken: itsToken,
    beforeConsent: true,
    letter: 'importInvitation',
    values: invitationValues,
  }),
  recovery: event<Link & { code: string }>({
    isTrue: always,
    mailedToken: itsToken,
    aboutSignIn: true,
    letter: ({ member }) => (member.wrongCodes < MOST_WRONG_CODES ? 'recovery' : 'recoveryByLink'),
    values: ({ expiresAt, now }) => ({ minutes: String(Math.ceil((expiresAt - now) / MINUTE)) }),
  }),
  officeCodeMade: toFormerAddress({ isTrue: always, letter: 'officeCodeMade' }),
  openedByOffice: toFormerAddress({ isTrue: always, letter: 'openedByOffice' }),
  passwordChanged: event({ isTrue: always, aboutSignIn: true, letter: 'passwordChanged' }),
  dataDownloaded: event({ isTrue: always, letter: 'dataDownloaded' }),
  emailChanged: toFormerAddress({
    // Sent even if another account has the address, or an intruder could register it to stop this.
    isTrue: ({ holder, memberId }) => !holder || !signInIds(holder).includes(memberId),
    letter: 'emailChanged',
  }),
  mobileChanged: event<{ lastDigits: string }>({
    isTrue: ({ member, lastDigits }) => member.mobileNumber?.endsWith(lastDigits) ?? false,
    aboutSignIn: true,
    letter: 'mobileChanged',
  }),
  mobileReleased: event<{ lastDigits: string }>({
    isTrue: ({ member }) => member.mobileNumber === null,
    aboutSignIn: true,
    letter: ({ member }) => (member.releasedNumber ? 'mobileClaimed' : 'mobileReleased'),
  }),
  phoneConfirmed: event({
    isTrue: ({ member }) => member.phoneConfirmedAt !== null,
    aboutSignIn: true,
    letter: 'phoneConfirmed',
  }),
  candidateMoved: event<{ profileNumber: string }>({
    isTrue: always,
    aboutSignIn: true,
    letter: 'candidateMoved',
  }),
  candidateDeleted: event<{ profileNumber: string }>({
    isTrue: always,
    aboutSignIn: true,
    letter: 'candidateDeleted',
  }),
  married: event({
    isTrue: ({ member }) => member.marriedAt !== null,
    letter: 'married',
    letterLimit: { limit: onceADay('marriedMail') },
  }),
  deleted: toFormerAddress({ isTrue: ({ holder }) => !holder, letter: 'deleted' }),
  merged: toFormerAddress({ isTrue: ({ holder }) => !holder, letter: 'merged' }),
  removedUnpaid: toFormerAddress({ isTrue: ({ holder }) => !holder, letter: 'removedUnpaid' }),
  replacedByOffice: toFormerAddress({ isTrue: always, letter: 'replacedByOffice' }),

  // Money
  paid: event<{ amount: string; orderId: string; receipt: string }>({
    isTrue: ({ member, now }) => isPaid(member, now),
    news: { ...byAnyChannel('payment', '/receipts'), emailFirst: true },
    letter: 'paid',
    values: lastDayValues,
  }),
  freePlanTaken: event<object>({
    isTrue: ({ member, now }) => isPaid(member, now),
    letter: 'freePlanTaken',
    values: lastDayValues,
  }),
  paymentCancelled: event<{ orderId: string }>({
    isTrue: always,
    news: { ...byAnyChannel('payment', '/receipts'), emailFirst: true },
    letter: ({ member, now }) => (isPaid(member, now) ? 'cancelledStillMember' : 'cancelled'),
    values: lastDayValues,
  }),
  /** `topic` is the order's id, and `detail` the amount. An owner's answer retracts it. */
  paidNotDue: notification<{ topic: string; detail: string }>({
    isTrue: always,
    news: { ...byFreeChannel('payment', '/receipts'), emailFirst: true },
    letter: 'paidNotDue',
  }),
  /** `topic` is the refund's id, and `detail` the amount as it is shown. */
  refunded: notification<{ topic: string; detail: string; orderId: string; tookYearBack: boolean }>(
    {
      isTrue: always,
      news: { ...byAnyChannel('payment', '/receipts'), emailFirst: true },
      letter({ member, now, tookYearBack }) {
        if (!tookYearBack) return 'refunded';
        return isPaid(member, now) ? 'refundedStillMember' : 'refundedAndEnded';
      },
      values: (moment) => ({ amount: moment.detail, ...lastDayValues(moment) }),
    },
  ),
  /** `detail` is the membership's last day, as YYYY-MM-DD. */
  renewalDue: notification<{ detail: string }>({
    isTrue: ({ member, now, detail }) =>
      mayPay(member, now) && isPaid(member, now) && detail === lastDayOf(member),
    news: byAnyChannel('renewalDue', '/payment'),
    letter: 'membershipEnding',
    values: lastDayValues,
  }),
  membershipEnded: notification<{ detail: string }>({
    isTrue: ({ member, now }) => mayPay(member, now) && !isPaid(member, now),
    news: byAnyChannel('membershipEnded', '/payment'),
    letter: 'membershipEnded',
    values: lastDayValues,
  }),

  // Review
  approved: event<{ approvedAt: number }>({
    isTrue: ({ member, now, approvedAt }) =>
      isListedUnlessPaused(member, now) && member.approvedAt === approvedAt,
    news: { ...byAnyChannel('approved', '/home'), followUp: 'decision' },
    letter: ({ member }) => (member.pausedAt === null ? 'approved' : 'approvedWhilePaused'),
  }),
  rejected: event<{ rejection: Rejection }>({
    isTrue: ({ member, now, rejection }) =>
      memberState(member, now) === 'rejected' &&
      member.marriedAt === null &&
      isDeepStrictEqual(member.rejection, rejection),
    news: { ...byAnyChannel('correction', '/status'), followUp: 'decision' },
    letter: 'rejected',
    values: rejectionValues,
  }),
  photosApproved: event<{ photos: string[] }>({
    isTrue: ({ member, now, photos }) =>
      isListedUnlessPaused(member, now) &&
      member.photosHiddenAt === null &&
      photos.some((id) => member.shownPhotos.includes(id)),
    news: byFreeChannel('changesApproved', '/updatePhoto'),
    letter: 'photosApproved',
  }),
  photosRejected: event<{ rejection: Rejection }>({
    isTrue: ({ member, now, rejection }) =>
      isListedUnlessPaused(member, now) && isDeepStrictEqual(member.photoRejection, rejection),
    news: byAnyChannel('changesRejected', '/updatePhoto'),
    letter: 'photosRejected',
    values: rejectionValues,
  }),
  changesApproved: event<{ changes: WaitingChanges }>({
    isTrue: ({ member, now, changes }) =>
      isListedUnlessPaused(member, now) && stillApproved(member, changes).length > 0,
    news: byFreeChannel('changesApproved', '/updateProfile'),
    letter: 'changesApproved',
    values: ({ member, changes }) => fieldValues(member, stillApproved(member, changes)),
  }),
  changesRejected: event<{ rejection: NonNullable<Member['changeRejection']> }>({
    isTrue: ({ member, now, rejection }) =>
      isListedUnlessPaused(member, now) && isDeepStrictEqual(member.changeRejection, rejection),
    news: byAnyChannel('changesRejected', '/updateProfile'),
    letter: 'changesRejected',
    values: ({ member, rejection }) => ({
      ...fieldValues(member, rejection.fields),
      note: rejection.note ?? '',
    }),
  }),
  documentNeeded: event({
    isTrue: ({ member, now }) =>
      memberState(member, now) === 'incomplete' && member.documentFront === null,
    letter: 'documentNeeded',
  }),
  candidateRefused: event({
    isTrue: ({ member }) => member.withheldAt !== null,
    news: { ...byAnyChannel('account', '/consents'), emailFirst: true, followUp: 'decision' },
    letter: 'candidateRefused',
  }),

  // Moderation
  /** Only the letter has the note, so no other channel will do. */
  warned: event<{ note: string }>({
    isTrue: ({ member }) => member.suspendedAt === null,
    news: {
      ...byFreeChannel('account', '/account'),
      also: [],
      emailFirst: true,
      followUp: 'warning',
    },
    letter: 'warned',
  }),
  suspended: event<{ note: string }>({
    isTrue: ({ member, note }) => member.suspensionReason === note,
    news: { ...byAnyChannel('account', '/status'), emailFirst: true },
    letter: 'suspended',
  }),
  reinstated: event<{ note: string }>({
    isTrue: ({ member }) => member.suspendedAt === null,
    news: { ...byAnyChannel('account', '/account'), emailFirst: true, followUp: 'decision' },
    letter: 'reinstated',
  }),
  appealDismissed: event<{ note: string }>({
    isTrue: ({ member }) => member.suspendedAt !== null,
    news: { ...byAnyChannel('account', '/status'), emailFirst: true },
    letter: 'appealDismissed',
  }),
  reportClosed: event({ isTrue: always, letter: 'reportClosed' }),
  photoRemoved: event<{ note: string }>({
    isTrue: always,
    news: { ...byFreeChannel('account', '/updatePhoto'), emailFirst: true },
    letter: 'photoRemoved',
  }),
  photosHidden: event({
    isTrue: ({ member }) => member.photosHiddenAt !== null && member.suspendedAt === null,
    news: { ...byFreeChannel('account', '/account'), emailFirst: true },
    letter: 'photosHidden',
  }),
  photosRestored: event({
    isTrue: ({ member }) =>
      member.photosHiddenAt === null &&
      member.suspendedAt === null &&
      member.shownPhotos.length > 0,
    news: { ...byFreeChannel('account', '/account'), emailFirst: true },
    letter: 'photosRestored',
  }),

  // News
  interestReceived: notification<About>({
    isTrue: always,
    letter: 'interestReceived',
    news: {
      ...byAnyChannel('interestReceived', '/interests'),
      nudge: true,
      followUp: 'unseenInterest',
    },
  }),
  interestAccepted: notification<About>({
    isTrue: always,
    letter: 'interestAccepted',
    news: {
      ...byAnyChannel('interestAccepted', '/interests?box=accepted'),
      nudge: true,
      followUp: 'accepted',
    },
  }),
  /** `id` is the writer's public id. It waits a little, as the member may be in the conversation. */
  message: event<About & { id: string }>({
    isTrue: always,
    letter: 'message',
    news: {
      also: ['push'],
      says: 'message',
      page: ({ id }) => `/messages?with=${id}`,
      nudge: true,
      delay: MINUTE / 2,
    },
  }),
  photosAsked: notification<About>({
    isTrue: always,
    news: byFreeChannel('photosAsked', '/account'),
    letter: 'photosAsked',
    letterLimit: { limit: onceADay('photoAskedMail') },
  }),
  /** `id` is the public id of the photos' owner. A grant opens them only to someone listed. */
  photosGranted: notification<About & { id: string }>({
    isTrue: ({ member }) => isListed(member),
    news: { also: ['push'], says: 'photosGranted', page: ({ id }) => `/details?id=${id}` },
    letter: 'photosGranted',
    values: ({ aboutId }) => ({ profileNumber: profileNumber(aboutId) }),
    letterLimit: { limit: onceADay('photoGrantedMail'), per: ({ aboutId }) => aboutId },
  }),
  /** `topic` is the saved search's id, `detail` its name, and `aboutId` the newest match. */
  newMatches: notification<About & { topic: string; detail: string }>({ isTrue: always }),
  introduced: notification<object>({
    isTrue: ({ member, now }) => mayBeShown(member, now),
    letter: 'introduced',
    news: { ...byAnyChannel('introduced', '/introductions'), nudge: true },
  }),
  /** `topic` is the notice's id, and `detail` its title in the member's language. */
  notice: notification<{ topic: string; detail: string; body: string }>({
    isTrue: always,
    aboutSignIn: true,
    letter: 'notice',
    letterOutlivesNotification: true,
    values: ({ detail }) => ({ subject: detail }),
  }),
  /** `sendDigest` gathers `news` as it sends, so that a block made meanwhile counts. */
  digest: event<{ news: string; token: string }>({ isTrue: always, letter: 'digest' }),
};

type Entries = typeof EVENTS;
type Kind = keyof Entries;
/** A kind that the contract's `NOTIFICATION_KINDS` lacks stops /user/notifications from compiling. */
export type ListedKind = { [K in Kind]: 'listed' extends keyof Entries[K] ? K : never }[Kind];
type FactsOf<Entry> = Entry extends FormerAddressEvent
  ? object
  : Entry extends MemberEvent<infer Facts>
    ? Facts
    : never;

export type Event = { [K in Kind]: { kind: K } & FactsOf<Entries[K]> }[Kind];

/** The compiler cannot pair an entry with its own facts, so this does. */
export const entryOf = <Given extends { kind: Kind }>({ kind }: Given) =>
  EVENTS[kind] as unknown as MemberEvent<Given> | FormerAddressEvent;
