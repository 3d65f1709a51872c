import type { Meaning, RowReport } from '#shared/contracts/records/import-report.ts';
import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { ageOn } from '#shared/domain/age.ts';
import { GENDERS, type Gender } from '#shared/domain/choices.ts';
import { withPadaApart } from '#shared/domain/horoscope/moon-signs.ts';
import { isLanguage, type Language } from '#shared/domain/languages.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { termsIn } from '#shared/domain/reading/reader.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { DETAILS_GROUPS, FIELD, fieldsOf, isField } from '#shared/profile/fields.ts';
import { OWN_KEYS } from '#shared/profile/own-fields.ts';
import type { Texts } from '#api/platform/texts.ts';
import { OLDEST_AGE } from '../../members/details.ts';
import { cellText } from '../sheets/sheet.ts';
import type { Column } from './columns.ts';
import { splitName } from './names.ts';
import { readField } from './readers.ts';
import type { ColumnReader, Reading } from './reading.ts';
import type { Row } from './tables.ts';

export interface Person {
  mobileNumber: string;
  email: string | null;
  language: Language | null;
  /** The last day paid for. */
  paidUntil: string | null;
  details: PartialDetails;
  /** Lines for staff: the notes, and every cell that could not be read. */
  notes: string[];
}

/** With no `person`, the row is refused. */
export interface ReadRow extends Pick<RowReport, 'sheet' | 'row' | 'problems'> {
  person?: Person;
}

export interface RowRules {
  t: Texts;
  today: string;
  minimumAge: Record<Gender, number>;
}

type Values = Partial<Record<Meaning, string | number | null>>;

/** A second run changes no member, so these must be right the first time. */
const MUST_BE_READ: Meaning[] = ['mobileNumber', 'dateOfBirth', 'paidUntil'];
const FIRST_PAID_DAY = '1990-01-01';
/** Late enough for the dates that bureaus write to mean "for life". */
const LAST_PAID_DAY = '2100-12-31';

const causeOf = (t: Texts, reading: Exclude<Reading, { value: unknown }>) =>
  'cause' in reading ? t(`api-import:cause.${reading.cause}`) : t(`validation:${reading.problem}`);

/** A sheet with no genders is held to the lowest age here, and to the right one by the form. */
function objectionToAge(values: Values, { t, today, minimumAge }: RowRules): string | undefined {
  const { dateOfBirth: born, age: stated } = values;
  if (typeof born === 'string' && born > today) return t('validation:bornInFuture');
  const age = typeof born === 'string' ? ageOn(born, today) : stated;
  if (typeof age !== 'number') return undefined;
  if (age > OLDEST_AGE) return t('validation:bornTooLongAgo');
  const gender = GENDERS.find((each) => each === values.gender);
  const minimum = gender ? minimumAge[gender] : Math.min(...Object.values(minimumAge));
  return age < minimum ? t('api-errors:tooYoung', { minimum }) : undefined;
}

/** A register often has no column for the religion, and writes it with the caste: हिंदू मराठा. */
function withReligion(values: Values): Values {
  if (values.religion || typeof values.caste !== 'string') return values;
  const [religion, ...others] = termsIn('religion', values.caste);
  return religion && others.length === 0 ? { ...values, religion } : values;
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

/** Returns why the name cannot be used, if it cannot. Columns of its parts count for more. */
function fillName(values: Values, whole: string, surnameFirst: boolean) {
  const { firstName, middleName, lastName } = values;
  if (firstName && lastName) return undefined;
  // Beside a column of surnames, "Name" may or may not repeat the surname.
  const others = whole
    .split(' ')
    .filter((word, at) => at === 0 || (word !== lastName && word !== middleName));
  const given = others.filter((word) => others.length === 1 || word !== lastName).join(' ');
  const parts = lastName
    ? splitName(`${lastName}, ${given}`, false)
    : splitName(whole, surnameFirst);
  for (const field of ['firstName', 'middleName', 'lastName'] as const) {
    const part = parts[field];
    if (!part || values[field]) continue;
    const reading = readField(field, part);
    if (!('value' in reading)) return reading;
    values[field] = reading.value;
  }
  return undefined;
}

function foreignCountryIn(row: Row, column?: Column & ColumnReader): string | undefined {
  const cell = column && row.cells[column.index];
  const reading = cell == null ? undefined : column?.read(cell);
  const country = reading && 'value' in reading ? reading.value?.toString() : undefined;
  return isAbroad({ country }) ? country : undefined;
}

export function readPerson(
  row: Row,
  columns: (Column & ColumnReader)[],
  rules: RowRules,
): Pick<ReadRow, 'person' | 'problems'> {
  const { t } = rules;
  const values: Values = {};
  const problems: ReadRow['problems'] = [];
  const notes: string[] = [];
  let refused = false;

  const about = (meaning: Meaning) => columns.find((column) => column.meaning === meaning);
  const givenIn = (column?: Column) => (column ? cellText(row.cells[column.index]) : '');
  const keep = (column: Column) =>
    notes.push(maskAadhaarNumbers(`${column.heading || column.letter}: ${givenIn(column)}`));
  function object(column: Column | undefined, cause: string, fatal: boolean) {
    problems.push({
      column: column?.heading || column?.letter || '',
      given: givenIn(column),
      cause,
    });
    if (column) keep(column);
    refused ||= fatal;
  }

  const country = foreignCountryIn(row, about('country'));
  for (const column of columns) {
    const { meaning } = column;
    const cell = row.cells[column.index] ?? null;
    if (cell === null || meaning === 'ignore') continue;
    const reading = column.read(cell, country);
    if ('value' in reading) {
      values[meaning === 'monthlyIncome' ? 'income' : meaning] = reading.value;
      if (reading.beside) Object.assign(values, { ...reading.beside, ...values });
      const hasNoPlace = country && isField(meaning) && FIELD[meaning].abroad === 'notAsked';
      if (hasNoPlace || (meaning === 'note' && reading.value !== null)) keep(column);
    } else {
      const married = 'problem' in reading && reading.problem === 'married';
      object(column, causeOf(t, reading), married || MUST_BE_READ.includes(meaning));
    }
  }

  const nameColumn = about('fullName') ?? about('surnameFirst');
  const name = values.fullName ?? values.surnameFirst;
  if (nameColumn && typeof name === 'string') {
    const unusable = fillName(values, name, nameColumn.meaning === 'surnameFirst');
    if (unusable) object(nameColumn, causeOf(t, unusable), false);
  }

  const { mobileNumber, email, language, paidUntil, dateOfBirth, age } = values;
  const mobileColumn = about('mobileNumber');
  if (mobileNumber === null || givenIn(mobileColumn) === '') {
    object(mobileColumn, t('api-import:cause.noMobile'), true);
  }
  const ageColumn = about(dateOfBirth ? 'dateOfBirth' : 'age');
  const wrongAge = objectionToAge(values, rules);
  if (wrongAge) object(ageColumn, wrongAge, true);
  else if (ageColumn && age && !dateOfBirth) keep(ageColumn);
  if (typeof paidUntil === 'string' && (paidUntil < FIRST_PAID_DAY || paidUntil > LAST_PAID_DAY)) {
    object(about('paidUntil'), t('api-import:cause.paidYearUnlikely'), true);
  }

  if (refused || typeof mobileNumber !== 'string') return { problems };
  const person = {
    mobileNumber,
    email: typeof email === 'string' ? email : null,
    language: isLanguage(language) ? language : null,
    paidUntil: typeof paidUntil === 'string' ? paidUntil : null,
    details: detailsIn(withReligion(withPadaApart(values))),
    notes,
  };
  return { person, problems };
}
