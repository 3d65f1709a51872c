import { latinDigits } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { BAND } from '#shared/domain/names/search/bands.ts';
import { whereStartsWith } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';
import { IdSet } from '../members/search-index/id-set.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import { Selection } from '../members/search-index/selection.ts';

/** One digit begins a quarter of all numbers, which are too many to fetch from the database. */
function withMobileFrom({ everyone, numbers }: SearchIndex, digits: string): IdSet {
  if (digits.length > 10) return new IdSet();
  const selection = new Selection(everyone.clone());
  const [min, max] = ['0', '9'].map((filler) => Number(digits.padEnd(10, filler)));
  selection.keepInRange(numbers.indianMobile, { min, max });
  return selection.all();
}

async function idsStarting({ db }: Scope, column: string, start: string, ending = '') {
  const members = Member.knexTable(db);
  whereStartsWith(members, column, start);
  if (ending) members.where(column, 'like', `%${ending}`);
  return members.pluck('id');
}

/** A number abroad is also found without its country code. Only such numbers' index is read. */
const endingAbroad = async (scope: Scope, digits: string) =>
  /^\d{8,}$/.test(digits) ? idsStarting(scope, 'mobileNumber', '+', digits.replace(/^0+/, '')) : [];

/**
 * A list is sorted by a column, not by how well names match. So once the text is someone's name,
 * guesses at how it might go on are left out: Asha need not show Ashwini.
 */
function named({ names }: SearchIndex, typed: string): number[][] {
  const bands = names.find(typed);
  const isAName = [BAND.whole, BAND.sound].some((band) => bands[band]?.length);
  return isAName ? bands.slice(0, BAND.guess) : bands;
}

/** Staff have one search box. The text's shape decides what it is matched against. */
export async function foundByBox(scope: Scope, index: SearchIndex, typed: string): Promise<IdSet> {
  const { everyone } = index;
  if (typed.includes('@'))
    return everyone.among(await idsStarting(scope, 'email', typed.toLowerCase()));
  const mobile = parseMobile(typed);
  if (mobile.ok) {
    const holder = await Member.query(scope.db).where({ mobileNumber: mobile.value }).pluck('id');
    return everyone.among(holder, await endingAbroad(scope, mobile.value));
  }

  const memberId = parseProfileNumber(typed);
  const numbered = memberId.ok ? [memberId.value] : [];
  const digits = latinDigits(typed)
    .replace(/[ ()-]/g, '')
    .replace(/^\+91/, '');
  if (/^\+\d+$/.test(digits))
    return everyone.among(await idsStarting(scope, 'mobileNumber', digits));
  if (/^\d+$/.test(digits)) {
    return everyone
      .among(numbered, await endingAbroad(scope, digits))
      .addAll(withMobileFrom(index, digits));
  }
  return memberId.ok ? everyone.among(numbered) : everyone.among(...named(index, typed));
}
