import { ValidationError, type Schema } from 'yup';
import { FIELD_SCHEMAS } from '#shared/contracts/records/details.ts';
import type { ProfileField } from '#shared/contracts/records/import-report.ts';
import type { DateOrder } from '#shared/domain/import.ts';
import { cleanParagraphs, cleanText, plainText } from '#shared/domain/input/clean.ts';
import { parseEmail } from '#shared/domain/input/email.ts';
import { parseIncome } from '#shared/domain/input/income.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { Parsed, Problem } from '#shared/domain/input/parsed.ts';
import { isPlaceholderAddress } from '#api/platform/mail/placeholder-address.ts';
import { cellText, type Cell, type Sheet } from '../sheets/sheet.ts';
import { bloodGroupIn, choiceIn, isChoiceKind, languageIn } from './choices.ts';
import type { Column } from './columns.ts';
import { dateReader } from './dates.ts';
import { clockTime, heightsOf, mobilesOf, wholeDigits, withUnitOf } from './figures.ts';
import { withInitialDot } from './names.ts';
import type { ColumnReader, Reading } from './reading.ts';

export interface ReaderContext {
  sheet: Sheet;
  columns: Column[];
  dates: DateOrder | null | undefined;
  today: string;
}

const NOTHING =
  /^(?:[-._* ]*|n\.? ?\/? ?a\.?|nil|null|none|no|not (?:available|applicable|known)|unknown|नाही|नहीं|माहीत नाही|माहित नाही|पता नहीं|(?:उपलब्ध|लागू) (?:नाही|नहीं))$/;
const EXCEL_ERROR = /^#(?:[A-Z/0]+[!?]|N\/A|#+)$/;
const LOST_LETTERS = /\?\?|\uFFFD/;
/** Here "no" is an answer, and question marks may be meant. */
const TAKEN_AT_ITS_WORD = /^(?:note|aboutMe|numOf\w+|gunaMilan|PP\w+)$/;

const SCHEMAS = Object.assign({}, ...Object.values(FIELD_SCHEMAS)) as Record<ProfileField, Schema>;

/** By the very rule that the form applies. */
export function readField(field: ProfileField, text: string): Reading {
  try {
    return {
      value: SCHEMAS[field].validateSync(text, { disableStackTrace: true }) as string | number,
    };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { problem: error.message as Problem };
  }
}

const reading = (parsed: Parsed<string | number>): Reading =>
  parsed.ok ? { value: parsed.value } : { problem: parsed.problem };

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

/** A cell that names its own period is believed. */
function monthlyIncome(text: string): Reading {
  const monthly = parseIncome(`${text} per month`);
  return reading(monthly.ok ? monthly : /\p{L}/u.test(text) ? parseIncome(text) : monthly);
}

function readerOf(column: Column, { sheet, columns, dates, today }: ReaderContext): ColumnReader {
  const { meaning } = column;
  const withUnit = withUnitOf(column);
  switch (meaning) {
    case 'ignore':
    case 'note':
      return { read: (cell) => ({ value: cleanParagraphs(cellText(cell)) }) };
    case 'fullName':
    case 'surnameFirst':
      return ofText((text) => ({ value: cleanText(text) }), meaning);
    case 'firstName':
    case 'middleName':
    case 'lastName':
      return ofText((text) => readField(meaning, withInitialDot(text)));
    case 'mobileNumber':
    case 'motherMobileNumber':
    case 'fatherMobileNumber':
    case 'brotherMobileNumber':
    case 'sisterMobileNumber':
      return ofDigits(mobilesOf(column), (digits) => reading(parseMobile(digits)));
    case 'email':
      return ofText((text) =>
        isPlaceholderAddress(plainText(text)) ? { value: null } : reading(parseEmail(text)),
      );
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
    case 'dateOfBirth':
    case 'paidUntil':
      return dateReader(column, {
        siblings: columns.filter((each) => /^(?:dateOfBirth|paidUntil)$/.test(each.meaning)),
        chosen: dates,
        from1904: sheet.from1904,
        latestYear: meaning === 'paidUntil' ? 2099 : Number(today.slice(0, 4)),
      });
    case 'timeOfBirth':
      return {
        read(cell) {
          const time = cell instanceof Date ? cell.toISOString().slice(11, 16) : cellText(cell);
          const onlyADay = cell instanceof Date && time === '00:00' && cellText(cell) !== time;
          return onlyADay ? { cause: 'becameDate' } : readField(meaning, clockTime(time));
        },
      };
    case 'height': {
      const heightIn = heightsOf(column, sheet.format);
      return {
        read(cell) {
          if (cell instanceof Date) return { cause: 'becameDate' };
          const text = heightIn(cell);
          if (text === undefined) return { cause: 'heightEitherWay' };
          return readField(meaning, parseFloat(text) > 8 ? withUnit(text) : text);
        },
      };
    }
    case 'monthlyIncome':
      return { ...ofDigits(wholeDigits, (text) => monthlyIncome(withUnit(text))), remark: meaning };
    case 'income':
    case 'weight':
    case 'pincode':
      return ofDigits(wholeDigits, (text) => readField(meaning, withUnit(text)));
    case 'bloodGroup':
      return ofText((text) => readField(meaning, bloodGroupIn(text)));
    case 'gunaMilan':
      return ofText((text) => readField(meaning, choiceIn('mangal', text) ?? text));
    default:
      return ofText((text) =>
        readField(meaning, (isChoiceKind(meaning) && choiceIn(meaning, text)) || text),
      );
  }
}

/** Adds what holds in every column, and reads a text that comes again only once. */
export function columnReader(column: Column, context: ReaderContext): ColumnReader {
  const { meaning } = column;
  const { read, remark } = readerOf(column, context);
  const literal = TAKEN_AT_ITS_WORD.test(meaning);

  function readText(text: string): Reading {
    if (EXCEL_ERROR.test(text)) return { cause: 'excelError' };
    if (!literal && LOST_LETTERS.test(text)) return { cause: 'lostLetters' };
    const plain = plainText(text);
    const isAnswer = literal
      ? /[\p{L}\d]/u.test(plain)
      : meaning === 'mangal' && choiceIn(meaning, text);
    return NOTHING.test(plain) && !isAnswer ? { value: null } : read(text);
  }

  const seen = new Map<Cell, Reading>();
  return {
    remark,
    read(cell) {
      if (cell instanceof Date) return read(cell);
      const known = seen.get(cell) ?? (typeof cell === 'string' ? readText(cell) : read(cell));
      seen.set(cell, known);
      return known;
    },
  };
}
