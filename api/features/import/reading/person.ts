import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { ageOn } from '#shared/domain/age.ts';
import { GENDERS, type Gender } from '#shared/domain/choices.ts';
import { FILLED_FIELDS, UNTIL_MARRIAGE, type FilledField } from '#shared/domain/import.ts';
import { characterCount, cleanText, plainText } from '#shared/domain/input/clean.ts';
import { inRingingOrder } from '#shared/domain/input/phones.ts';
import { isLanguage, type Language } from '#shared/domain/languages.ts';
import { MOST_PHONES } from '#shared/domain/office.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { DETAILS_GROUPS, fieldsOf } from '#shared/profile/fields.ts';
import { OWN_KEYS } from '#shared/profile/own-fields.ts';
import { OLDEST_AGE } from '../../members/details.ts';
import { familyPhonesOf } from '../../members/numbers.ts';
import { genderInCaption } from './captions.ts';
import { YEAR_ALONE } from './dates.ts';
import { shortened } from './describe-column.ts';
import { withImplied } from './implied.ts';
import { readName } from './person-name.ts';
import type { TitledGender } from '#api/domain/answers/names.ts';
import type { Values } from './reading.ts';
import { stopsListing } from './remarks.ts';
import type { RowReading } from './row-reading.ts';

export interface Person {
  /** The main one first. A relative's own number is in the details. */
  phones: string[];
  email: string | null;
  /** The row's, or else the one that the owner chose, or else the sheet's. */
  language: Language;
  oldNumber: string | null;
  /** Words that someone must read before the person is listed. */
  remark: string | null;
  /** As the sheet names the file. */
  photo: string | null;
  /** The member that they were on the site whose export this is. */
  exportedId: number | null;
  /** The last day paid for, or `UNTIL_MARRIAGE`. */
  paidUntil: string | null;
  details: PartialDetails;
  /** The values that no cell of the row gives. They fill a member's gap, but replace nothing. */
  assumed: string[];
  /** Lines for staff: every cell that has no field, or that could not be read. */
  notes: string[];
}

/** What holds for every row of a table. */
export interface RowRules {
  today: string;
  minimumAge: Record<Gender, number>;
  language: Language;
  sheetName: string;
  isFullExport: boolean;
  /** From the heading of the names, or the sheet's name. */
  gender: Gender | undefined;
  fills: Partial<Record<FilledField, string>>;
}

export const LONGEST_NOTE = 4000;
const FIRST_PAID_DAY = '1990-01-01';
/** Late enough for the dates that bureaus write to mean "for life". */
const LAST_PAID_DAY = '2100-12-31';

/** From a caption or a title, and never from a first name. Returns whether either spoke. */
function readGender(reading: RowReading, titled: TitledGender | undefined, rules: RowRules) {
  const { values, row } = reading;
  const captioned = (row.caption && genderInCaption(row.caption)) || rules.gender;
  if (captioned && titled?.sure && titled.gender !== captioned) {
    const column = reading.about('title') ?? reading.about('fullName', 'surnameFirst', 'firstName');
    reading.leaveOut(column, { cause: 'genderEitherWay' });
  } else values.gender = captioned ?? titled?.gender;
  return Boolean(captioned ?? titled);
}

/** The most that they can be, by a birth date, a year alone or a stated age. */
function oldestPossible(reading: RowReading, today: string) {
  const { dateOfBirth: born, age } = reading.values;
  const column = reading.about('dateOfBirth');
  if (typeof born === 'string') return { column, age: ageOn(born, today) };
  const year = YEAR_ALONE.exec(plainText(reading.givenIn(column)))?.[0];
  if (year && year <= today) return { column, age: ageOn(`${year}-01-01`, today) };
  return typeof age === 'number' ? { column: reading.about('age'), age } : undefined;
}

/** A row with no gender is held to the lowest age here, and to the right one before it is listed. */
function checkAge(reading: RowReading, { today, minimumAge }: RowRules): void {
  const { values, t } = reading;
  const born = values.dateOfBirth;
  if (typeof born === 'string' && (born > today || ageOn(born, today) > OLDEST_AGE)) {
    const problem = born > today ? 'bornInFuture' : 'bornTooLongAgo';
    reading.leaveOut(reading.about('dateOfBirth'), { problem });
    delete values.dateOfBirth;
  }
  if (!values.dateOfBirth) reading.keep(reading.about('age'));
  const oldest = oldestPossible(reading, today);
  const gender = GENDERS.find((each) => each === values.gender);
  const minimum = gender ? minimumAge[gender] : Math.min(...Object.values(minimumAge));
  if (oldest && oldest.age < minimum) {
    reading.refuse(oldest.column, t('api-errors:tooYoung', { minimum }));
  }
}

function checkPaidUntil(reading: RowReading): void {
  const { paidUntil: day } = reading.values;
  if (typeof day !== 'string' || day === UNTIL_MARRIAGE) return;
  if (day >= FIRST_PAID_DAY && day <= LAST_PAID_DAY) return;
  reading.leaveOut(reading.about('paidUntil'), { cause: 'paidYearUnlikely' });
  delete reading.values.paidUntil;
}

/** Clerks write it wherever there is room: beside the name, or in place of a date. */
function remarkOn(reading: RowReading, { sheetName, isFullExport }: RowRules): string | null {
  const { columns, problems, row } = reading;
  if (isFullExport) return textOrNull(cleanText(reading.givenIn(reading.about('remark')))) || null;
  const unread = new Set(problems.map(({ at }) => at));
  const cells = columns.flatMap((column) => {
    const text = reading.givenIn(column);
    if (column.meaning === 'remark' || unread.has(column.index)) return text;
    return /^(?:fullName|surnameFirst)$/.test(column.meaning) ? (/[([].*/.exec(text) ?? []) : [];
  });
  const remarks = [sheetName, row.caption ?? '', ...cells].filter(stopsListing);
  return remarks.map((text) => shortened(cleanText(text))).join('; ') || null;
}

/** A group of which the row says nothing is left out. */
function detailsIn(values: Values): PartialDetails {
  const details: Record<string, object> = {};
  for (const group of DETAILS_GROUPS) {
    const given = fieldsOf(group).filter(
      ({ name, required }) => values[name] !== undefined && !(required && values[name] === null),
    );
    if (given.every(({ name }) => values[name] === null)) continue;
    details[group] = Object.fromEntries(given.map(({ name }) => [name, values[name]]));
  }
  const own = OWN_KEYS.filter((key) => values[key]).map((key) => [key, values[key]] as const);
  if (own.length > 0) details.ownFields = Object.fromEntries(own);
  return details;
}

function phonesIn(reading: RowReading, { isFullExport }: RowRules): string[] {
  const phones = isFullExport ? [...new Set(reading.phones)] : inRingingOrder(reading.phones);
  if (phones.length > MOST_PHONES) {
    reading.leaveOut(reading.about('mobileNumber', 'otherPhone'), { cause: 'tooManyPhones' });
    for (const column of reading.columns) if (column.meaning === 'otherPhone') reading.keep(column);
  }
  return phones.slice(0, MOST_PHONES);
}

/** Refuses a row that staff could not tell from a subheading or a stray line. */
function checkIsSomeone(reading: RowReading, person: Person): void {
  if (familyPhonesOf(person).length > 0 || (person.exportedId && person.email)) return;
  const filled = reading.columns.filter(
    (each) => each.meaning !== 'ignore' && reading.givenIn(each),
  );
  const nameColumn = reading.about('fullName', 'surnameFirst', 'firstName');
  if (!reading.values.firstName) reading.refuse(undefined, { cause: 'noOne' });
  else if (filled.length === 1) reading.refuse(nameColumn, { cause: 'onlyAName' });
}

const textOrNull = (value: Values[keyof Values]) =>
  typeof value === 'string' ? maskAadhaarNumbers(value) : null;

/** Finishes a row whose cells are read. `unanswered` has the fields that only a fill could give. */
export function readPerson(reading: RowReading, rules: RowRules) {
  const { values } = reading;
  const titled = rules.isFullExport && values.firstName ? undefined : readName(reading);
  const genderFound = reading.isSilentOn('gender') && readGender(reading, titled, rules);
  const unanswered = FILLED_FIELDS.filter(
    (field) => reading.isSilentOn(field) && !(field === 'gender' && genderFound),
  );
  for (const field of unanswered) values[field] = rules.fills[field];
  checkAge(reading, rules);
  checkPaidUntil(reading);

  const whole = rules.isFullExport ? values : withImplied(values);
  const person: Person = {
    phones: phonesIn(reading, rules),
    email: typeof values.email === 'string' ? values.email : null,
    language: isLanguage(values.language) ? values.language : rules.language,
    oldNumber: textOrNull(values.oldNumber),
    remark: remarkOn(reading, rules),
    photo: textOrNull(values.photo),
    paidUntil: textOrNull(values.paidUntil),
    details: detailsIn(whole),
    exportedId: typeof values.profileNumber === 'number' ? values.profileNumber : null,
    assumed: [...unanswered, ...(values.language ? [] : ['language'])],
    notes: reading.notes,
  };
  if (characterCount(person.notes.join('; ')) > LONGEST_NOTE) {
    reading.leaveOut(undefined, { cause: 'notesTooLong' });
  }
  checkIsSomeone(reading, person);
  return { person, unanswered };
}
