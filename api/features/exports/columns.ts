import { dayInIndia } from '#shared/domain/calendar.ts';
import { choiceLabel, type ChoiceKind } from '#shared/domain/choice-label.ts';
import { daysWaiting } from '#shared/domain/days-waiting.ts';
import type { ExportColumn } from '#shared/domain/export-columns.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { memberState } from '#shared/domain/member-state.ts';
import { STAGES } from '#shared/domain/stages.ts';
import type { Texts } from '#api/platform/texts.ts';
import { ageOf, fullNameOf } from '../members/details.ts';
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

const dayOf = (instant: number | null) => (instant === null ? null : dayInIndia(instant));

export function exportColumns(t: Texts, now: number): Record<ExportColumn, Column> {
  const label = (kind: ChoiceKind, value: string | null | undefined) =>
    value && choiceLabel(t, kind, value);

  return {
    fullName: text(30, ({ details }) => fullNameOf(details)),
    mobileNumber: text(13, (member) => member.mobileNumber),
    email: text(34, (member) => member.email),
    city: text(18, ({ details }) => details.addressDetails?.city),
    language: text(10, ({ language }) => t(`member-columns:languages.${language}`)),
    status: text(20, (member) => t(`review:state.${memberState(member, now)}`)),
    daysWaiting: number(({ status, submittedAt }) => daysWaiting(status, submittedAt, now)),
    profileNumber: text(12, ({ id }) => profileNumber(id)),
    gender: text(10, ({ details }) => label('gender', details.personalDetails?.gender)),
    dateOfBirth: day(({ details }) => details.personalDetails?.dateOfBirth),
    age: number(({ details }) => ageOf(details, now)),
    marriageStatus: text(14, ({ details }) =>
      label('marriageStatus', details.personalDetails?.marriageStatus),
    ),
    education: text(20, ({ details }) => label('education', details.basicDetails?.education)),
    occupation: text(24, ({ details }) => label('occupation', details.basicDetails?.occupation)),
    income: number(({ details }) => details.basicDetails?.income),
    height: text(
      8,
      ({ details: { basicDetails } }) => basicDetails && formatHeight(basicDetails.height),
    ),
    district: text(18, ({ details }) => details.addressDetails?.district),
    state: text(18, ({ details }) => label('state', details.addressDetails?.state)),
    stage: text(20, ({ stage }) => t(`review:stage.${STAGES[stage] ?? 'signedUp'}`)),
    rejectReason: text(40, ({ status, rejection }) =>
      status === 'REJECT' && rejection ? t(`review:reason.${rejection.reason}`) : null,
    ),
    joinedAt: day((member) => dayOf(member.joinedAt)),
    submittedAt: day((member) => dayOf(member.submittedAt)),
    paidUntil: day((member) => dayOf(member.paidUntil)),
  };
}
