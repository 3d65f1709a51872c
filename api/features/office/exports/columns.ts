import { dayInIndia } from '#shared/domain/calendar.ts';
import { choiceLabel, LABELLED_CHOICES, type ChoiceKind } from '#shared/profile/choice-label.ts';
import { daysWaiting } from '#shared/domain/days-waiting.ts';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MEMBER_STATES, memberState } from '#shared/domain/member-state.ts';
import { REJECT_REASONS } from '#shared/domain/review.ts';
import { STAGES } from '#shared/domain/stages.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import type { Texts } from '#api/platform/texts.ts';
import { ageOf, fullNameOf } from '#api/features/members/details.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { ExportedMember } from './queries.ts';
import type { Cell, CellKind } from './sheet.ts';

interface Column {
  kind: CellKind;
  width: number;
  read: (member: ExportedMember) => Cell;
}

const text = (width: number, read: Column['read']): Column => ({ kind: 'text', width, read });
const number = (read: Column['read']): Column => ({ kind: 'number', width: 10, read });
const day = (read: Column['read']): Column => ({ kind: 'day', width: 13, read });

/** Reads the details that the list shows, which for an imported member may be part of a group. */
const known =
  (read: (details: PartialDetails) => Cell): Column['read'] =>
  (member) =>
    read(member.details);

const dayOf = (instant: number | null) => (instant === null ? null : dayInIndia(instant));

const labelsOf = <Value>(values: readonly Value[], label: (value: Value) => string) =>
  new Map(values.map((value) => [value, label(value)]));

export function exportColumns(t: Texts, now: number): Record<ExportColumn, Column> {
  // Looked up once: i18next for every cell would be most of a long export's time and garbage.
  const language = labelsOf(LANGUAGES, (code) => t(`member-columns:languages.${code}`));
  const state = labelsOf(MEMBER_STATES, (name) => t(`review:state.${name}`));
  const reason = labelsOf(REJECT_REASONS, (name) => t(`review:reason.${name}`));
  const stages = STAGES.map((stage) => t(`review:stage.${stage}`));

  function choice(
    width: number,
    kind: ChoiceKind,
    read: (details: PartialDetails) => string | null | undefined,
  ): Column {
    const labels = labelsOf(LABELLED_CHOICES[kind], (value) => choiceLabel(t, kind, value));
    return text(width, (member) => {
      const value = read(member.details);
      return value && (labels.get(value) ?? value);
    });
  }

  return {
    fullName: text(30, known(fullNameOf)),
    mobileNumber: text(13, (member) => member.mobileNumber),
    email: text(34, emailOf),
    city: text(
      18,
      known((details) => details.addressDetails?.city),
    ),
    language: text(10, (member) => language.get(member.language)),
    status: text(20, (member) => state.get(memberState(member, now))),
    daysWaiting: number(({ status, submittedAt }) => daysWaiting(status, submittedAt, now)),
    profileNumber: text(12, ({ id }) => profileNumber(id)),
    gender: choice(10, 'gender', (details) => details.personalDetails?.gender),
    dateOfBirth: day(known((details) => details.personalDetails?.dateOfBirth)),
    age: number(known((details) => ageOf(details, now))),
    marriageStatus: choice(
      14,
      'marriageStatus',
      (details) => details.personalDetails?.marriageStatus,
    ),
    education: choice(20, 'education', (details) => details.basicDetails?.education),
    occupation: choice(24, 'occupation', (details) => details.basicDetails?.occupation),
    income: number(known((details) => details.basicDetails?.income)),
    height: text(
      8,
      known(({ basicDetails: basic }) => (basic?.height ? formatHeight(basic.height) : null)),
    ),
    district: text(
      18,
      known((details) => details.addressDetails?.district),
    ),
    state: choice(18, 'state', (details) => details.addressDetails?.state),
    stage: text(20, ({ stage }) => stages[stage]),
    rejectReason: text(40, ({ status, rejection }) =>
      status === 'REJECT' && rejection ? reason.get(rejection.reason) : null,
    ),
    joinedAt: day((member) => dayOf(member.joinedAt)),
    submittedAt: day((member) => dayOf(member.submittedAt)),
    paidUntil: day((member) => dayOf(member.paidUntil)),
  };
}
