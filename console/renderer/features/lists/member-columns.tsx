import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { daysWaiting } from '#shared/domain/days-waiting.ts';
import { formatDate } from '#shared/domain/format.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { placeIn } from '#shared/domain/places/gazetteer.ts';
import { FIELD, isField, type DetailField } from '#shared/profile/fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { storedValue } from '#shared/ui/profile/form-values.ts';
import { currentLanguage } from '#shared/ui/texts.ts';
import { formatDay } from '#console/renderer/common/format.ts';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import { Clipped } from '#console/renderer/common/table-cells.tsx';
import { knownDetails } from '#console/renderer/entities/member/known-details.ts';

export const MEMBER_COLUMNS = [
  'oldNumber',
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

const dateOf = (instant: string | null) => instant && formatDay(instant);

function fieldColumn(name: DetailField): ColumnSpec {
  const { kind } = FIELD[name];
  return {
    numeric: kind === 'income' || kind === 'height' || undefined,
    show(member, t) {
      const value = storedValue(knownDetails(member), FIELD[name]);
      if (value == null) return null;
      if (kind === 'date') return formatDate(String(value), currentLanguage());
      if (kind === 'income') return formatIncome(value);
      if (kind === 'height') return formatHeight(Number(value));
      if (isPlaceField(name)) return <Clipped text={placeIn(currentLanguage(), String(value))} />;
      return <Clipped text={choiceLabel(t, name, String(value))} />;
    },
  };
}

const ACCOUNT_COLUMNS: Record<Exclude<MemberColumn, DetailField>, ColumnSpec> = {
  oldNumber: { show: ({ oldNumber }) => oldNumber },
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
  age: { numeric: true, show: ({ age }) => age },
  joinedAt: { show: ({ joinedAt }) => dateOf(joinedAt) },
  submittedAt: { show: ({ submittedAt }) => dateOf(submittedAt) },
  paidUntil: {
    show: ({ paidUntil, untilMarriage }, t) =>
      untilMarriage ? t('member-columns:untilMarriage') : dateOf(paidUntil),
  },
};

export const columnSpec = (id: MemberColumn) =>
  isField(id) ? fieldColumn(id) : ACCOUNT_COLUMNS[id];

/** Columns that count back from a date: sorting one sorts by that date, the other way round. */
export const COUNTED_FROM: Partial<Record<string, NonNullable<ListQuery['sort']>>> = {
  daysWaiting: 'submittedAt',
  age: 'dateOfBirth',
};
