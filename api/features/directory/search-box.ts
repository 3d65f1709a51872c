import { allOf, hasAnyone } from '#shared/domain/ids/combine.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import type { Ids } from '#shared/domain/ids/slices.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { parsePhone } from '#shared/domain/input/phone.ts';
import { BAND } from '#shared/domain/names/search/bands.ts';
import { whereStartsWith } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';
import { holdersOfPhones, MemberNumber, oldNumberKeysAsked } from '../members/numbers.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { Selection } from '../members/search-index/selection.ts';
import { idIfProfileNumber } from '#api/features/members/merged.ts';

/** Fewer digits begin too many numbers to fetch from the database, so they find only main numbers. */
const DIGITS_FOR_FAMILY_NUMBERS = 4;

type Column = [table: AnyTable, column: string, id: string];

const SIGN_IN_NUMBERS: Column = [Member, 'mobileNumber', 'id'];
const OTHER_NUMBERS: Column = [MemberNumber, 'number', 'memberId'];

function withMobileFrom({ everyone, numbers }: SearchIndex, digits: string): IdSet {
  if (digits.length > 10) return new IdSet();
  const selection = new Selection(everyone);
  const [min, max] = ['0', '9'].map((filler) => Number(digits.padEnd(10, filler)));
  selection.keepInRange(numbers.indianMobile, { min, max });
  return selection.all();
}

async function idsStarting({ db }: Scope, [table, column, id]: Column, start: string, ending = '') {
  const rows = table.knexTable(db);
  whereStartsWith(rows, column, start);
  if (ending) rows.where(column, 'like', `%${ending}`);
  return (await rows.pluck(id)) as number[];
}

/** A number is also found without its country or STD code. Only such numbers' index is read. */
async function withoutCode(scope: Scope, digits: string): Promise<number[][]> {
  if (!/^\d{6,}$/.test(digits)) return [];
  const ending = digits.replace(/^0{1,2}/, '');
  const landlines = ending.length <= 8 ? await idsStarting(scope, OTHER_NUMBERS, '0', ending) : [];
  if (digits.length < 8) return [landlines];
  return [
    landlines,
    await idsStarting(scope, SIGN_IN_NUMBERS, '+', ending),
    await idsStarting(scope, OTHER_NUMBERS, '+', ending),
  ];
}

/** A landline may be on record without its STD code, which has two to four digits. */
const formsOf = (phone: string) =>
  phone.startsWith('0') ? [phone, ...[3, 4, 5].map((code) => phone.slice(code))] : [phone];

async function byPhone(scope: Scope, index: SearchIndex, typed: string, digits: string) {
  const phone = parsePhone(typed);
  const holders = phone.ok ? await holdersOfPhones(scope, formsOf(phone.value)) : [];
  const found = index.everyone.among(...holders.values(), ...(await withoutCode(scope, digits)));
  if (phone.ok) return found;

  const isAbroad = digits.startsWith('+');
  const signIns = isAbroad
    ? index.everyone.among(await idsStarting(scope, SIGN_IN_NUMBERS, digits))
    : withMobileFrom(index, digits);
  const isLong = isAbroad || digits.length >= DIGITS_FOR_FAMILY_NUMBERS;
  const others = isLong ? await idsStarting(scope, OTHER_NUMBERS, digits) : [];
  return found.addAll(signIns).addAll(index.everyone.among(others));
}

/**
 * A list is sorted by a column, not by how well names match. So once the text is someone's name,
 * guesses at how it might go on are left out: Asha need not show Ashwini.
 */
function named({ names }: SearchIndex, typed: string): Ids {
  const found = names.find(typed);
  const isAName =
    hasAnyone(found.upTo(BAND.whole)) ||
    hasAnyone(allOf([found.upTo(BAND.sound)], [found.upTo(BAND.start)]));
  return found.upTo(isAName ? BAND.soundStart : BAND.guess);
}

/** Staff have one search box. The text's shape decides what it is matched against. */
export async function foundByBox(scope: Scope, index: SearchIndex, typed: string): Promise<IdSet> {
  const { everyone } = index;
  if (typed.includes('@')) {
    const starting = (column: string) =>
      idsStarting(scope, [Member, column, 'id'], typed.toLowerCase());
    return everyone.among(await starting('email'), await starting('contactEmail'));
  }

  const memberId = await idIfProfileNumber(scope, typed);
  const numbered = everyone.among(
    memberId ? [memberId] : [],
    await MemberNumber.query(scope.db)
      .whereIn('number', oldNumberKeysAsked(typed))
      .pluck('memberId'),
  );
  const digits = plainText(typed)
    .replace(/[ ().-]/g, '')
    .replace(/^\+91/, '');
  if (/^\+?\d+$/.test(digits)) return numbered.addAll(await byPhone(scope, index, typed, digits));
  // Text with a figure in it is no name, though its letters would begin many.
  if (memberId !== undefined || (/\d/.test(digits) && numbered.size() > 0)) return numbered;
  return numbered.addAll(named(index, typed));
}
