import { shapeOf } from '#shared/contracts/schema/input.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { daysWaiting } from '#shared/domain/days-waiting.ts';
import type { BuiltInColumn } from '#shared/profile/export-columns.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { MEMBER_STATES, memberState } from '#shared/domain/member-state.ts';
import { REJECT_REASONS } from '#shared/domain/review.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { isNumberKind } from '#shared/profile/entry.ts';
import { FIELD, namesWith, valueIn, type DetailField } from '#shared/profile/fields.ts';
import { answerLabel, type OwnField } from '#shared/profile/own-fields.ts';
import { isUntilMarriage } from '#shared/domain/plans.ts';
import type { Texts } from '#api/platform/texts.ts';
import { ageOf, fullNameOf } from '#api/features/members/details.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { mainPhoneOf } from '#api/features/members/numbers.ts';
import type { ExportedMember } from './queries.ts';
import type { Cell, CellKind } from './sheet.ts';

export interface Column {
  kind: CellKind;
  width: number;
  read: (member: ExportedMember) => Cell;
}

export const text = (width: number, read: Column['read']): Column => ({
  kind: 'text',
  width,
  read,
});
const number = (read: Column['read']): Column => ({ kind: 'number', width: 10, read });
const day = (read: Column['read']): Column => ({ kind: 'day', width: 13, read });

const dayOf = (instant: number | null) => (instant === null ? null : dayInIndia(instant));

// Looked up once: i18next for every cell would be most of a long export's time and garbage.
const labelsOf = <Value>(values: readonly Value[], label: (value: Value) => string) =>
  new Map(values.map((value) => [value, label(value)]));

export function fieldColumn(t: Texts, name: DetailField): Column {
  const { kind, exported } = FIELD[name];
  const width = exported?.width ?? 18;
  const read = ({ details }: ExportedMember) => valueIn(details, name);
  if (kind === 'date') return { kind: 'day', width, read };
  if (kind === 'height') {
    return text(width, (member) => (read(member) ? formatHeight(Number(read(member))) : null));
  }
  if (kind === 'income') {
    const written = (income: Cell) => (typeof income === 'string' ? formatIncome(income) : income);
    return { kind: 'number', width, read: (member) => written(read(member)) };
  }
  if (isNumberKind(kind)) return { kind: 'number', width, read };
  const labels = labelsOf(FIELD[name].choices ?? [], (value) => choiceLabel(t, name, value));
  return text(width, (member) => labels.get(String(read(member))) ?? read(member));
}

export const ownColumn = (field: OwnField, language: Language) =>
  text(24, ({ details }) => {
    const answer = details.ownFields?.[field.key];
    return answer && answerLabel(field, answer, language);
  });

export function exportColumns(t: Texts, now: number): Record<BuiltInColumn, Column> {
  const language = labelsOf(LANGUAGES, (code) => t(`member-columns:languages.${code}`));
  const state = labelsOf(MEMBER_STATES, (name) => t(`review:state.${name}`));
  const reason = labelsOf(REJECT_REASONS, (name) => t(`review:reason.${name}`));
  const untilMarriage = t('member-columns:untilMarriage');
  const stages = STAGES.map((stage) => t(`review:stage.${stage}`));

  return {
    ...shapeOf(namesWith('exported'), (name) => fieldColumn(t, name)),
    fullName: text(30, ({ details }) => fullNameOf(details)),
    mobileNumber: text(16, mainPhoneOf),
    email: text(34, emailOf),
    language: text(10, (member) => language.get(member.language)),
    status: text(20, (member) => state.get(memberState(member, now))),
    daysWaiting: number(({ status, submittedAt }) => daysWaiting(status, submittedAt, now)),
    profileNumber: text(12, ({ id }) => profileNumber(id)),
    oldNumber: text(14, ({ oldNumber }) => oldNumber),
    age: number(({ details }) => ageOf(details, now)),
    stage: text(20, ({ stage }) => stages[stage]),
    rejectReason: text(40, ({ status, rejection }) =>
      status === 'REJECT' && rejection ? reason.get(rejection.reason) : null,
    ),
    joinedAt: day((member) => dayOf(member.joinedAt)),
    submittedAt: day((member) => dayOf(member.submittedAt)),
    paidUntil: day(({ paidUntil }) =>
      isUntilMarriage(paidUntil) ? untilMarriage : dayOf(paidUntil),
    ),
  };
}
