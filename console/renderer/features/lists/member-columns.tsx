import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { choiceLabel, type ChoiceKind } from '#shared/profile/choice-label.ts';
import { daysWaiting } from '#shared/domain/days-waiting.ts';
import { formatDate, formatDayOf, formatMobile, formatRupees } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import { Clipped } from '#console/renderer/common/table-cells.tsx';
import { knownDetails } from '#console/renderer/entities/member/known-details.ts';

export const MEMBER_COLUMNS = [
  'status',
  'stage',
  'daysWaiting',
  'rejectReason',
  'mobileNumber',
  'email',
  'language',
  'city',
  'dateOfBirth',
  'age',
  'marriageStatus',
  'gender',
  'education',
  'occupation',
  'income',
  'height',
  'joinedAt',
  'submittedAt',
  'paidUntil',
] as const;
export type MemberColumn = (typeof MEMBER_COLUMNS)[number];

type ListTexts = TFunction<['console-lists', 'fields', 'member-columns', 'choices', 'review']>;

interface ColumnSpec {
  /** Nothing, when the member has not given it. */
  show: (member: MemberRecord, t: ListTexts) => ReactNode;
  numeric?: true;
}

const personal = (member: MemberRecord) => knownDetails(member).personalDetails;
const basic = (member: MemberRecord) => knownDetails(member).basicDetails;

const date = (day?: string) => day && formatDate(day, currentLanguage());
const dateOf = (instant: string | null) => instant && formatDayOf(instant, currentLanguage());
const choice = (t: ListTexts, kind: ChoiceKind, value?: string | null) =>
  value && <Clipped text={choiceLabel(t, kind, value)} />;

export const COLUMN_SPECS: Record<MemberColumn, ColumnSpec> = {
  status: { show: (member) => <StateBadge state={member.state} /> },
  stage: { show: ({ stage }, t) => t(`review:stage.${stage}`) },
  daysWaiting: {
    numeric: true,
    show: ({ status, submittedAt }) =>
      daysWaiting(status, submittedAt === null ? null : Date.parse(submittedAt), Date.now()),
  },
  rejectReason: { show: ({ rejection }, t) => rejection && t(`review:reason.${rejection.reason}`) },
  mobileNumber: { show: ({ mobileNumber }) => mobileNumber && formatMobile(mobileNumber) },
  email: { show: ({ email }) => email || null },
  language: { show: ({ language }, t) => t(`member-columns:languages.${language}`) },
  city: { show: (member) => <Clipped text={knownDetails(member).addressDetails?.city} /> },
  dateOfBirth: { show: (member) => date(personal(member)?.dateOfBirth) },
  age: { numeric: true, show: ({ age }) => age },
  marriageStatus: {
    show: (member, t) => choice(t, 'marriageStatus', personal(member)?.marriageStatus),
  },
  gender: { show: (member, t) => choice(t, 'gender', personal(member)?.gender) },
  education: { show: (member, t) => choice(t, 'education', basic(member)?.education) },
  occupation: { show: (member, t) => choice(t, 'occupation', basic(member)?.occupation) },
  income: {
    numeric: true,
    show(member) {
      const income = basic(member)?.income;
      return income == null ? null : formatRupees(income);
    },
  },
  height: {
    numeric: true,
    show(member) {
      const heightCm = basic(member)?.heightCm;
      return heightCm && formatHeight(heightCm);
    },
  },
  joinedAt: { show: ({ joinedAt }) => dateOf(joinedAt) },
  submittedAt: { show: ({ submittedAt }) => dateOf(submittedAt) },
  paidUntil: { show: ({ paidUntil }) => dateOf(paidUntil) },
};

/** Columns that count back from a date: sorting one sorts by that date, the other way round. */
export const COUNTED_FROM: Partial<Record<string, NonNullable<ListQuery['sort']>>> = {
  daysWaiting: 'submittedAt',
  age: 'dateOfBirth',
};
