import { DAY } from '#shared/domain/calendar.ts';
import type { DateOrder } from '#shared/domain/import.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { bareDate, parseDate } from '#shared/domain/input/date.ts';
import { cellText, isTimeOfDay, type Cell } from '../sheets/sheet.ts';
import type { Column } from './columns.ts';
import type { ColumnReader, Reading } from './reading.ts';

const IN_FIGURES = /^(\d\d?)[ ./\\-]+(\d\d?)[ ./\\-]+(\d{4}|\d\d)(?=$|[, ]+\d\d?:)/;
const SHORT_YEAR =
  /^((?:\d\d?[ ./\\-]+[\p{L}\p{M}\d]+|\p{L}+ \d\d?)[ ,./\\'-]+)(\d\d)(?=$| \d\d?:)/u;
export const YEAR_ALONE = /^(?:19|20)\d\d$/;
const DAY_NUMBER = /^\d{5}(?:[.,]\d+)?$/;
/** Fewer than one in ten the other way round are slips, and are refused one by one. */
const OVERWHELMING = 10;

type Order = DateOrder | 'mixed' | 'maybeSwapped';

function figuresIn(cell: Cell) {
  const match = typeof cell === 'string' && IN_FIGURES.exec(bareDate(plainText(cell)));
  return match ? { first: Number(match[1]), second: Number(match[2]) } : undefined;
}

/** An Excel set to month first makes a date of 05/06/1995, the wrong one, and leaves 25/06/1995 as text. */
function datesStopAtTwelfth({ cells }: Column): boolean {
  const dates = cells.filter((cell) => cell instanceof Date);
  return dates.filter((date) => date.getUTCDate() > 12).length * OVERWHELMING < dates.length;
}

/** `undefined` if nothing shows the order. */
function evidentOrder(column: Column): Order | undefined {
  const { cells, heading } = column;
  const figures = cells.flatMap((cell) => figuresIn(cell) ?? []);
  const dayFirst = figures.filter(({ first, second }) => first > 12 && second <= 12).length;
  const monthFirst = figures.filter(({ first, second }) => first <= 12 && second > 12).length;
  if (dayFirst > monthFirst * OVERWHELMING) {
    return datesStopAtTwelfth(column) ? 'maybeSwapped' : 'dayFirst';
  }
  if (monthFirst > dayFirst * OVERWHELMING) return 'monthFirst';
  if (dayFirst > 0) return 'mixed';
  if (/mm\W?dd\W?yy/i.test(heading)) return 'monthFirst';
  return /dd\W?mm/i.test(heading) ? 'dayFirst' : undefined;
}

interface DateContext {
  /** The table's date columns, which were most likely written the same way. */
  siblings: Column[];
  notes: Column[];
  chosen: DateOrder | null | undefined;
  from1904: boolean;
  /** The latest year that two digits can mean. */
  latestYear: number;
}

function orderOf(column: Column, { siblings, chosen }: DateContext): Order | undefined {
  const nearby = siblings.map(evidentOrder);
  const { cells } = column;
  // Typed dates that all fall on the 1st were swapped with the rest; those from a formula were not.
  if (cells.some((cell) => cell instanceof Date) && !cells.some(figuresIn)) {
    const suspect = datesStopAtTwelfth(column);
    if (chosen === 'swapped' && !suspect) return 'dayFirst';
    if (!chosen && suspect && nearby.includes('maybeSwapped')) return 'maybeSwapped';
  }
  return chosen ?? evidentOrder(column) ?? nearby.find((each) => each && each !== 'maybeSwapped');
}

function parsed(text: string): Reading {
  const day = parseDate(text);
  return day.ok ? { value: day.value } : { problem: day.problem };
}

function readDateCell(date: Date, order: Order | undefined): Reading {
  if (isTimeOfDay(date)) return { problem: 'dateInvalid' };
  const [year, month, day] = cellText(date).split('-');
  const reversible = day !== month && Number(day) <= 12;
  if (reversible && order === 'maybeSwapped') return { cause: 'dateMaybeSwapped' };
  return parsed(reversible && order === 'swapped' ? `${year}-${day}-${month}` : cellText(date));
}

export function dateReader(column: Column, context: DateContext): ColumnReader {
  const { from1904, latestYear } = context;
  const order = orderOf(column, context);
  const dayZero = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const fullYear = (short: string) => latestYear - ((latestYear - Number(short)) % 100);

  function read(cell: NonNullable<Cell>): Reading {
    if (cell instanceof Date) return readDateCell(cell, order);
    const text = bareDate(plainText(cellText(cell)));
    if (YEAR_ALONE.test(text)) return { cause: 'yearAlone' };
    if (DAY_NUMBER.test(text)) {
      return readDateCell(new Date(dayZero + parseInt(text, 10) * DAY), order);
    }
    const whole = text.replace(
      SHORT_YEAR,
      (_, start: string, year: string) => start.replace("'", ' ') + fullYear(year),
    );
    const { first = 0, second = 0 } = figuresIn(whole) ?? {};
    if (order === 'mixed' && first !== second && Math.max(first, second) <= 12) {
      return { cause: 'dateEitherWay' };
    }
    if (order === 'monthFirst' && first > 12) return { cause: 'dateNotMonthFirst' };
    const monthFirst = order === 'monthFirst' || (order === 'mixed' && second > 12);
    return parsed(monthFirst ? whole.replace(IN_FIGURES, '$2/$1/$3') : whole);
  }

  if (order === 'swapped' || order === 'maybeSwapped' || column.cells.some(figuresIn)) {
    // An online form writes its timestamps in its own way, and what was typed as it was typed.
    const doubted = !order && context.notes.some((each) => evidentOrder(each) === 'monthFirst');
    return { read, remark: doubted ? 'dayFirstDoubted' : (order ?? 'dayFirstAssumed') };
  }
  const counted = column.cells.some((cell) => DAY_NUMBER.test(cellText(cell)));
  return { read, remark: counted ? 'dayNumbers' : undefined };
}
