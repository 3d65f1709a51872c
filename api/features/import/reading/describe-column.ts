import type { TableReport } from '#shared/contracts/records/import-report.ts';
import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { choiceLabel } from '#shared/profile/choice-label.ts';
import { formatDate, formatTime } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { UNTIL_MARRIAGE } from '#shared/domain/import.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isLanguage, type Language } from '#shared/domain/languages.ts';
import { formatIncome } from '#shared/domain/income.ts';
import { isField } from '#shared/profile/fields.ts';
import { answerLabel } from '#shared/profile/own-fields.ts';
import { textsIn } from '#api/platform/texts.ts';
import { cellText } from '../sheets/sheet.ts';
import { kindOf, type Column } from './columns.ts';
import { bareName, splitName } from '#api/domain/answers/names.ts';
import type { ColumnReader } from './reading.ts';

const SAMPLES = 3;
const LONGEST_SAMPLE = 80;

/** A cell as the report quotes it. */
export function shortened(cell: string): string {
  const text = maskAadhaarNumbers(cell.slice(0, 3 * LONGEST_SAMPLE));
  const characters = Array.from(text);
  return characters.length > LONGEST_SAMPLE
    ? `${characters.slice(0, LONGEST_SAMPLE).join('')}…`
    : text;
}

const partsOfName = (whole: string, surnameFirst: boolean) =>
  Object.values(splitName(bareName(whole, surnameFirst).name, surnameFirst))
    .filter(Boolean)
    .join(' · ');

/** In a form that cannot be taken two ways. */
export function shownValue(
  { meaning, own }: Pick<Column, 'meaning' | 'own'>,
  value: string | number,
  language: Language,
): string {
  const t = textsIn(language);
  const text = String(value);
  if (own) return answerLabel(own, text, language);
  switch (kindOf(meaning)) {
    case 'date':
    case 'paidUntil':
      return text === UNTIL_MARRIAGE
        ? t('member-columns:untilMarriage')
        : formatDate(text, language);
    case 'profileNumber':
      return profileNumber(Number(value));
    case 'time':
      return formatTime(text, language);
    case 'height':
      return formatHeight(Number(value));
    case 'income':
    case 'monthlyIncome':
    case 'salary':
      return t('api-import:aYear', { amount: formatIncome(value) });
    case 'fullName':
    case 'surnameFirst':
      return partsOfName(text, meaning === 'surnameFirst');
    case 'language':
      return isLanguage(text) ? t(`member-columns:languages.${text}`) : text;
    default:
      return isField(meaning) ? choiceLabel(t, meaning, text) : text;
  }
}

export function describeColumn(
  column: Column & ColumnReader,
  language: Language,
): TableReport['columns'][number] {
  const { letter, heading, meaning, unknown, cells, read, remark } = column;
  const firstCells = new Map(cells.slice(0, 50).map((cell) => [cellText(cell), cell]));
  const samples = [...firstCells].slice(0, SAMPLES).map(([given, cell]) => {
    const reading = read(cell);
    const value =
      meaning !== 'ignore' && 'value' in reading
        ? (reading.phones?.join(', ') ?? reading.value)
        : null;
    return {
      given: shortened(given),
      read: value === null ? null : shortened(shownValue(column, value, language)),
    };
  });
  return {
    letter,
    heading: shortened(heading),
    meaning,
    unknown,
    remark: remark ? textsIn(language)(`api-import:remark.${remark}`) : null,
    samples,
  };
}
