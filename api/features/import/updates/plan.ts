// What a row changes of someone who is already a member. A value that is still as an import left it
// follows the file. Any other was put there by a person, and is kept.
import { GENDERS } from '#shared/domain/choices.ts';
import type { UpdateMode } from '#shared/domain/import.ts';
import { isOpenTo } from '#shared/domain/plans.ts';
import type { AddedCaste } from '#shared/profile/added-castes.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import type { Scope } from '#api/platform/services.ts';
import { Payment } from '../../billing/model.ts';
import { ageOf, leastAgeOf, mergeDetails } from '../../members/details.ts';
import { ImportedRow, type ImportValues } from '../../members/imports.ts';
import { reasonNotToShow } from '../../members/listing-gaps.ts';
import type { Member } from '../../members/model.ts';
import { hasNoSignIn, isOfficeRun } from '../../members/office-run.ts';
import type { Person } from '../reading/person.ts';
import {
  answersIn,
  isAnswerName,
  saysTheSame,
  valuesOfMember,
  valuesOfPerson,
  withAnswers,
} from './values.ts';

type WhyKept = keyof TextNamespaces['api-import']['kept'];

export interface Difference {
  name: string;
  from: ImportValues[string];
  to: ImportValues[string];
  kept?: WhyKept;
  /** It takes the place of what staff entered. */
  overStaff?: boolean;
}

interface Past {
  /** The latest value that any import gave each field. */
  imported: ImportValues;
  hasPaidHere: boolean;
}

export interface UpdateRules {
  mode: UpdateMode | null | undefined;
  castes: AddedCaste[];
}

export async function pastsOf({ db }: Scope, ids: number[]): Promise<(id: number) => Past> {
  const rows = await ImportedRow.query(db).whereIn('memberId', ids).orderBy('importId');
  const payers = await Payment.query(db)
    .whereIn('memberId', ids)
    .whereNotNull('completedAt')
    .pluck('memberId');
  return (id) => ({
    imported: Object.assign(
      {},
      ...rows.filter(({ memberId }) => memberId === id).map(({ given }) => given),
    ) as ImportValues,
    hasPaidHere: payers.includes(id),
  });
}

const reviewOf = (name: string) => (isField(name) ? FIELD[name].review : undefined);

/** Of a profile that its member runs, only an answer that they left as it came is the register's. */
function isMembersOwn(member: Member, { name, from }: Difference, asImported: boolean): boolean {
  if (name === 'email') return !hasNoSignIn(member);
  if (isOfficeRun(member) || name === 'oldNumber' || name === 'paidUntil') return false;
  return !(isAnswerName(name) && from !== undefined && asImported && !reviewOf(name));
}

/** The reasons that no owner can overrule here. */
function whyFixed(member: Member, { name, from, to }: Difference, past: Past): WhyKept | undefined {
  const { plan, status, verification } = member;
  if (name === 'paidUntil' && past.hasPaidHere) return 'paid';
  const gender = name === 'gender' ? GENDERS.find((each) => each === to) : undefined;
  if (plan && !isOpenTo(plan, gender)) return 'paid';
  const wasChecked = status === 'ACTIVE' || (verification !== null && from !== undefined);
  return reviewOf(name) === 'identity' && wasChecked ? 'checked' : undefined;
}

function judge(member: Member, difference: Difference, past: Past, rules: UpdateRules): Difference {
  const { name, from, to } = difference;
  const imported = past.imported[name];
  const asImported = from === imported;
  if (isMembersOwn(member, difference, asImported)) return { ...difference, kept: 'member' };
  const kept = whyFixed(member, difference, past);
  if (kept || asImported) return { ...difference, kept };
  if (saysTheSame(name, to, imported, rules.castes)) return { ...difference, kept: 'corrected' };
  return rules.mode === 'overStaff'
    ? { ...difference, overStaff: true }
    : { ...difference, kept: 'staff' };
}

export const isApplied = ({ kept }: Difference) => !kept;

export const sideOf = (differences: Difference[], side: 'from' | 'to'): ImportValues =>
  Object.fromEntries(differences.map((each) => [each.name, each[side]]));

const detailsAfter = (details: PartialDetails, changes: Difference[]) =>
  withAnswers(
    details,
    changes.map(({ name }) => name),
    sideOf(changes, 'to'),
  );

/** A row is checked alone, but its birth date may meet the member's gender, or the other way round. */
function withinLegalAge(scope: Scope, member: Member, differences: Difference[]): Difference[] {
  const details = detailsAfter(member.details, differences.filter(isApplied));
  const age = ageOf(details, scope.now()) ?? Infinity;
  if (age >= leastAgeOf(scope, details.personalDetails?.gender)) return differences;
  return differences.map((each) =>
    isApplied(each) && ['gender', 'dateOfBirth'].includes(each.name)
      ? { ...each, kept: 'tooYoung' }
      : each,
  );
}

/** Answers that the changes leave untrue, such as the pada of another nakshatra. */
function outdatedBy(
  { details }: Member,
  changes: Difference[],
  stated: ImportValues,
): Difference[] {
  const { addressDetails: _address, ...changed } = detailsAfter({}, changes);
  const after = answersIn(mergeDetails(details, changed));
  return Object.entries(answersIn(details))
    .filter(([name]) => after[name] === undefined && stated[name] === undefined)
    .map(([name, from]) => ({ name, from, to: undefined }));
}

export function differencesOf(
  scope: Scope,
  person: Person,
  member: Member,
  past: Past,
  rules: UpdateRules,
): Difference[] {
  const stated = valuesOfPerson(person);
  const held: ImportValues = { ...valuesOfMember(member), photo: past.imported.photo };
  const isNews = ({ name, from, to }: Difference) =>
    to !== null &&
    !(person.assumed.includes(name) && from !== undefined) &&
    !(name === 'remark' && reasonNotToShow(member)) &&
    !saysTheSame(name, to, from, rules.castes);
  const judged = Object.entries(stated)
    .map(([name, to]) => ({ name, from: held[name], to }))
    .filter(isNews)
    .map((difference) => judge(member, difference, past, rules));
  const differences = withinLegalAge(scope, member, judged);
  const changes = differences.filter(isApplied);
  if (changes.length === 0 || !isOfficeRun(member)) return differences;
  return [...differences, ...outdatedBy(member, changes, stated)];
}
