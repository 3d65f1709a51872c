import type { Meaning } from '#shared/contracts/records/import-report.ts';
import { exactText } from '#shared/contracts/schema/kinds.ts';
import { UNTIL_MARRIAGE, type DateOrder } from '#shared/domain/import.ts';
import { cleanParagraphs, cleanText, plainText } from '#shared/domain/input/clean.ts';
import { parseEmail } from '#shared/domain/input/email.ts';
import { OLD_NUMBER_LENGTH } from '#shared/domain/office.ts';
import { FIELD, isField, type DetailField } from '#shared/profile/fields.ts';
import { ownAnswer } from '#shared/contracts/records/own-fields.ts';
import {
  casteValue,
  findCaste,
  isCasteField,
  type AddedCaste,
} from '#shared/profile/added-castes.ts';
import { ownChoiceOf, storedAnswer, type OwnField } from '#shared/profile/own-fields.ts';
import { cellText, type Cell, type Sheet } from '../sheets/sheet.ts';
import { choiceIn } from '#api/domain/answers/choices.ts';
import { NOTHING, readField } from '#api/domain/answers/read-field.ts';
import { languageIn } from './language-names.ts';
import { exportedIdIn, isFullExport, kindOf, type Column } from './columns.ts';
import { dateReader } from './dates.ts';
import { describedIn } from '#api/domain/answers/described.ts';
import {
  clockTime,
  heightsOf,
  mobilesOf,
  wholeDigits,
  withUnitOf,
  withZipZeros,
} from './figures.ts';
import { monthlyIncome, salary } from '#api/domain/answers/incomes.ts';
import { genderOfTitle } from '#api/domain/answers/names.ts';
import { readPhones } from './phone-cells.ts';
import { readingOf, type ColumnReader, type Reading } from './reading.ts';

export interface ReaderContext {
  sheet: Sheet;
  columns: Column[];
  dates: DateOrder | null | undefined;
  today: string;
  castes: AddedCaste[];
}

/** How the full export writes an answer that the member opted out of. */
const OPTED_OUT = /^(?:not available|उपलब्ध (?:नाही|नहीं))$/;
const NO_END =
  /^(?:(?:until|till|up ?to) (?:marriage|married|wedding)|life ?time|for life|आजीवन|(?:लग्न|विवाह|शादी).{0,8}(?:पर्यंत|तक))$/;
const EXCEL_ERROR = /^#(?:[A-Z/0]+[!?]|N\/A|#+)$/;
const LOST_LETTERS = /\?\?|\uFFFD/;

/** Here "no" is an answer, and question marks may be meant. */
const isTakenAtItsWord = (meaning: Meaning) =>
  ['note', 'remark', 'aboutMe', 'gunaMilan'].includes(meaning) ||
  ['textOrNumber', 'range', 'someOf'].includes(kindOf(meaning));

const FREE_TEXT = ['text', 'paragraphs', 'namePart', 'wholeName'];

const ofText = (
  read: (text: string) => Reading,
  remark?: ColumnReader['remark'],
): ColumnReader => ({
  read: (cell) => (cell instanceof Date ? { cause: 'becameDate' } : read(cellText(cell))),
  remark,
});

const ofDigits = (restore: typeof wholeDigits, read: (digits: string) => Reading) =>
  ofText((text) => {
    const digits = restore(text);
    return digits === undefined ? { cause: 'lostDigits' } : read(digits);
  });

function datesOf(column: Column, { sheet, columns, dates }: ReaderContext, latestYear: number) {
  const siblings = columns.filter(({ meaning }) => ['date', 'paidUntil'].includes(kindOf(meaning)));
  const notes = columns.filter(({ meaning }) => meaning === 'note');
  return dateReader(column, {
    siblings,
    notes,
    chosen: dates,
    from1904: sheet.from1904,
    latestYear,
  });
}

const phones = (column: Column) => ofDigits(mobilesOf(column), readPhones);

/** Turns other ways of writing a choice into the listed one. */
function asListed(field: DetailField, text: string): string {
  // Mangal has the words for yes and no.
  return choiceIn(field === 'gunaMilan' ? 'mangal' : field, text) ?? text;
}

function readOwnAnswer(field: OwnField, text: string): Reading {
  const typed = ownAnswer.parse(text);
  if (!typed.ok) return readingOf(typed);
  const value = storedAnswer(field, typed.value);
  return value ? { value } : { problem: 'notAChoice' };
}

/** One of the choices, or a description that amounts to one. */
function readChoice(field: DetailField, text: string): Reading {
  const listed = readField(field, asListed(field, text));
  const described = 'value' in listed ? undefined : describedIn(field, text);
  if (!described) return listed;
  const words = readField(described.wordsIn, text);
  if (!('value' in words)) return words;
  return { value: described.choice, beside: { [described.wordsIn]: words.value } };
}

function fieldReader(field: DetailField, column: Column, context: ReaderContext): ColumnReader {
  const withUnit = withUnitOf(column);
  if (isCasteField(field)) {
    return ofText((text) => {
      const added = findCaste(context.castes, text);
      return readField(field, asListed(field, added ? casteValue(added) : text));
    });
  }
  switch (FIELD[field].kind) {
    case 'choice':
      return ofText((text) => readChoice(field, text));
    case 'mobile':
      return phones(column);
    case 'date':
      return datesOf(column, context, Number(context.today.slice(0, 4)));
    case 'time':
      return {
        read(cell) {
          const time = cell instanceof Date ? cell.toISOString().slice(11, 16) : cellText(cell);
          const onlyADay = cell instanceof Date && time === '00:00' && cellText(cell) !== time;
          return onlyADay ? { cause: 'becameDate' } : readField(field, clockTime(time));
        },
      };
    case 'height': {
      const heightIn = heightsOf(column, context.sheet.format);
      return {
        read(cell) {
          if (cell instanceof Date) return { cause: 'becameDate' };
          const text = heightIn(cell);
          if (text === undefined) return { cause: 'heightEitherWay' };
          return readField(field, parseFloat(text) > 8 ? withUnit(text) : text);
        },
      };
    }
    case 'income':
    case 'weight':
    case 'pinCode':
      return ofDigits(wholeDigits, (text) => readField(field, withUnit(text)));
    default:
      return ofText((text) => readField(field, asListed(field, text)));
  }
}

function readerOf(column: Column, context: ReaderContext): ColumnReader {
  const { meaning, own } = column;
  if (own) return ofText((text) => readOwnAnswer(own, text));
  switch (meaning) {
    case 'ignore':
    case 'note':
    case 'remark':
    case 'photo':
      return { read: (cell) => ({ value: cleanParagraphs(cellText(cell)), saysMore: true }) };
    case 'fullName':
    case 'surnameFirst':
      return ofText((text) => ({ value: cleanText(text) }), meaning);
    case 'title':
      return ofText((text) => ({ value: cleanText(text), saysMore: !genderOfTitle(text) }));
    case 'oldNumber':
      return ofText((text) => readingOf(exactText(OLD_NUMBER_LENGTH).parse(text)));
    case 'mobileNumber':
    case 'otherPhone':
      return phones(column);
    case 'email':
      return ofText((text) => readingOf(parseEmail(text)));
    case 'language':
      return ofText((text) => {
        const value = languageIn(text);
        return value ? { value } : { cause: 'otherLanguage' };
      });
    case 'age':
      return ofText((text) => {
        const years = /^\d{1,3}(?!\d)/.exec(plainText(text))?.[0];
        return years ? { value: Number(years) } : { problem: 'notANumber' };
      });
    case 'profileNumber':
      return ofText((text) => ({ value: exportedIdIn(text) ?? null, saysMore: true }));
    case 'paidUntil': {
      const { read, remark } = datesOf(column, context, 2099);
      const hasNoEnd = (cell: Cell) => NO_END.test(plainText(cellText(cell)));
      return { read: (cell) => (hasNoEnd(cell) ? { value: UNTIL_MARRIAGE } : read(cell)), remark };
    }
    case 'monthlyIncome':
    case 'salary': {
      const withUnit = withUnitOf(column);
      const read = (text: string): Reading => {
        const income = meaning === 'salary' ? salary(text) : monthlyIncome(text);
        return income ? readingOf(income) : { cause: 'salaryEitherWay' };
      };
      return { ...ofDigits(wholeDigits, (text) => read(withUnit(text))), remark: meaning };
    }
    default:
      return fieldReader(meaning as DetailField, column, context);
  }
}

/** Adds what holds in every column, and reads a text that comes again only once. */
export function columnReader(column: Column, context: ReaderContext): ColumnReader {
  const { meaning, own } = column;
  const { read, remark } = readerOf(column, context);
  const isExportedText = isFullExport(context.columns) && FREE_TEXT.includes(kindOf(meaning));
  const literal = isTakenAtItsWord(meaning) || own?.kind === 'text' || isExportedText;
  const mayOptOut = isField(meaning) && FIELD[meaning].optOut;

  function readText(text: string, readRest: (text: string) => Reading = read): Reading {
    if (EXCEL_ERROR.test(text)) return { cause: 'excelError' };
    if (!literal && LOST_LETTERS.test(text)) return { cause: 'lostLetters' };
    const plain = plainText(text);
    if (mayOptOut && OPTED_OUT.test(plain)) return { value: null };
    const isAnswer = literal
      ? /[\p{L}\d]/u.test(plain)
      : isField(meaning) && kindOf(meaning) === 'choice' && choiceIn(meaning, text);
    const isOwnChoice = own && ownChoiceOf(own, text);
    return NOTHING.test(plain) && !isAnswer && !isOwnChoice ? { value: null } : readRest(text);
  }

  const seen = new Map<Cell, Reading>();
  return {
    remark,
    read(cell, country) {
      if (cell instanceof Date) return read(cell);
      if (country && isField(meaning) && FIELD[meaning].abroad)
        return readText(cellText(cell), (text) =>
          readField(meaning, withZipZeros(text, country), country),
        );
      const known = seen.get(cell) ?? (typeof cell === 'string' ? readText(cell) : read(cell));
      seen.set(cell, known);
      return known;
    },
  };
}
