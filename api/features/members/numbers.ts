import { plainText } from '#shared/domain/input/clean.ts';
import { namesWith, valueIn } from '#shared/profile/fields.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member, type MemberFields } from './model.ts';
import { isOfficeRun } from './office-run.ts';

const RELATIVES_PHONES = namesWith('kind', 'mobile');

/** Every number that staff can find a member by, but for the one that they sign in with. */
export const MemberNumber: Table<{ number: string; memberId: number }> = defineTable(
  'member_numbers',
  {
    key: ['number', 'memberId'],
    cascade: ['memberId'],
    noDownload: 'Worked out from the profile',
    movedByMerge: [],
  },
);

export const familyPhonesOf = ({ phones, details }: Pick<MemberFields, 'phones' | 'details'>) => [
  ...new Set([
    ...phones,
    ...RELATIVES_PHONES.flatMap((name) => valueIn(details, name)?.toString() ?? []),
  ]),
];

type Reachable = Pick<MemberFields, 'mobileNumber' | 'phones' | 'details'>;

/** Without the relatives' numbers, which have fields of their own. */
export const ownPhonesOf = ({ mobileNumber, phones }: Omit<Reachable, 'details'>) => [
  ...new Set([...(mobileNumber ? [mobileNumber] : []), ...phones]),
];

export const phonesOf = (member: Reachable) => [
  ...new Set([...ownPhonesOf(member), ...familyPhonesOf(member)]),
];

/** The number that staff ring first. */
export const mainPhoneOf = (member: Reachable & Pick<MemberFields, 'officeRunAt'>) =>
  isOfficeRun(member) ? (phonesOf(member)[0] ?? null) : member.mobileNumber;

/** Its words and figures, whatever the case, digits, leading zeros and punctuation. */
const partsOf = (oldNumber: string) =>
  (plainText(oldNumber).match(/\d+|[\p{L}\p{M}]+/gu) ?? []).map((part) =>
    part.replace(/^0+(?=\d)/, ''),
  );

export const oldNumberKey = (oldNumber: string) => `#${partsOf(oldNumber).join('-')}`;

/** "V-0123" is also found by 123. */
const figuresKey = (oldNumber: string) =>
  `~${partsOf(oldNumber)
    .filter((part) => /^\d/.test(part))
    .join('-')}`;

/** The keys under which staff look for an old number, given all of it or only its figures. */
export const oldNumberKeysAsked = (typed: string) =>
  partsOf(typed).length === 0 ? [] : [oldNumberKey(typed), oldNumberKey(typed).replace('#', '~')];

export const oldNumbersOf = ({ oldNumber, mergedOldNumbers }: MemberFields) => [
  ...(oldNumber ? [oldNumber] : []),
  ...(mergedOldNumbers ?? []),
];

export function numberRowsOf(member: MemberFields) {
  const old = new Set(
    oldNumbersOf(member).flatMap((each) => [oldNumberKey(each), figuresKey(each)]),
  );
  return [...familyPhonesOf(member), ...old].map((number) => ({ number, memberId: member.id }));
}

async function holdersOf({ db }: Scope, asked: string[], keyOf: (asked: string) => string) {
  const rows = await MemberNumber.knexTable(db).whereIn('number', asked.map(keyOf));
  const byKey = new Map(asked.map((each): [string, number[]] => [keyOf(each), []]));
  for (const { number, memberId } of rows) byKey.get(number)?.push(memberId);
  return new Map(asked.map((each) => [each, byKey.get(keyOf(each)) ?? []]));
}

/** For each of these numbers, the ids of the members who have it anywhere on their profile. */
export async function holdersOfPhones(scope: Scope, phones: string[]) {
  const holders = await holdersOf(scope, phones, (phone) => phone);
  const signIns = Member.query(scope.db).select('id', 'mobileNumber');
  for (const { id, mobileNumber } of await signIns.whereIn('mobileNumber', phones)) {
    const ids = holders.get(mobileNumber ?? '');
    if (ids && !ids.includes(id)) ids.unshift(id);
  }
  return holders;
}

export const holdersOfOldNumbers = (scope: Scope, oldNumbers: string[]) =>
  holdersOf(scope, oldNumbers, oldNumberKey);

/** Those whose old number has just these figures, whatever letters it has. */
export const holdersOfFigures = (scope: Scope, figures: string[]) =>
  holdersOf(scope, figures, (each) => oldNumberKey(each).replace('#', '~'));
