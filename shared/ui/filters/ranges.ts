import { formatRupees } from '#shared/domain/format.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { formatHeight, parseHeight, toEdgeOfInch } from '#shared/domain/input/height.ts';
import { parseIncome } from '#shared/domain/input/income.ts';
import { accept, refuse, type Parsed } from '#shared/domain/input/parsed.ts';
import { parseRange } from '#shared/domain/input/range.ts';
import type { FilterName } from './filters.ts';

/** The two ends as they are typed. */
export interface Ends {
  from: string;
  to: string;
}

interface RangeKind {
  presets: string[];
  show: (value: number) => string;
  parse: (typed: string, end: keyof Ends) => Parsed<number>;
}

function parseFigure(typed: string, mostDigits: number): Parsed<number> {
  const digits = plainText(typed);
  if (!/^\d+$/.test(digits)) return refuse('notANumber');
  return digits.length > mostDigits ? refuse('outOfRange') : accept(Number(digits));
}

function parseHeightEnd(typed: string, end: keyof Ends): Parsed<number> {
  const height = parseHeight(typed);
  return height.ok ? accept(toEdgeOfInch(height.value, end === 'from' ? -1 : 1)) : height;
}

const RANGES: Partial<Record<FilterName, RangeKind>> = {
  age: {
    presets: ['18-23', '23-27', '27-31', '31-50'],
    show: String,
    parse: (typed) => parseFigure(typed, 2),
  },
  income: {
    presets: ['100000-500000', '500000-800000', '800000-1300000', '1300000-10000000'],
    show: formatRupees,
    parse: parseIncome,
  },
  height: { presets: [], show: formatHeight, parse: parseHeightEnd },
};

const PLAIN: RangeKind = { presets: [], show: String, parse: (typed) => parseFigure(typed, 9) };

export const rangeKindOf = (filter: FilterName) => RANGES[filter] ?? PLAIN;

/** What is no range, from a mistyped address, is shown as it is so that it can be put right. */
export function endsOf(filter: FilterName, range = ''): Ends {
  const parsed = parseRange(range);
  if (!parsed.ok) return { from: range, to: '' };
  const { min, max } = parsed.value;
  const show = (value?: number) => (value === undefined ? '' : rangeKindOf(filter).show(value));
  return { from: show(min), to: show(max) };
}

/** The range as the address holds it: "23-27", "23-", or nothing when both ends are empty. */
export function rangeOf(filter: FilterName, ends: Ends): Parsed<string> {
  const read = (end: keyof Ends) =>
    ends[end].trim() ? rangeKindOf(filter).parse(ends[end], end) : accept('');
  const [from, to] = [read('from'), read('to')];
  if (!from.ok) return from;
  if (!to.ok) return to;
  const range = `${from.value}-${to.value}`;
  if (range === '-') return accept('');
  const checked = parseRange(range);
  return checked.ok ? accept(range) : checked;
}
