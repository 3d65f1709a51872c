import type {
  CauseReport,
  ImportReport,
  TableReport,
} from '#shared/contracts/records/import-report.ts';
import { cleanText } from '#shared/domain/input/clean.ts';

// The report as the `sobat` command prints it.

/** Of each cause, unless it refuses or changes them. */
const MOST_ROWS_NAMED = 10;

const WHY_SKIPPED = {
  hidden: 'it is hidden (--sheet reads it)',
  notChosen: '--sheet does not name it',
  noMobile: 'no column holds mobile numbers',
};

const OUTCOMES = {
  refused: 'Refused',
  updated: 'Updated',
  kept: 'Not updated',
  remark: 'Goes in, but is not listed yet',
  partial: 'Goes in without this',
  repeated: 'Sent again',
  existing: 'Left as it is',
};

const HOW_TO_ANSWER = {
  fullName: '--column B=fullName',
  dateOfBirth: '--column B=dateOfBirth',
  gender: '--column B=gender, or --fill "SHEET!gender=Female"',
  marriageStatus: '--column B=marriageStatus, or --fill marriageStatus=Single',
};

/** On one line, and with no control character that a terminal would obey. */
const quoted = (text: string) => `"${cleanText(text)}"`;

function columnLines({
  letter,
  heading,
  meaning,
  unknown,
  remark,
  samples,
}: TableReport['columns'][number]) {
  const shown = samples.map(({ given, read }) =>
    meaning === 'ignore' || read === given
      ? quoted(given)
      : `${quoted(given)} as ${read === null ? 'nothing' : cleanText(read)}`,
  );
  return [
    `  ${letter} ${quoted(heading)}: ${meaning === 'ignore' ? 'IGNORED' : meaning}${unknown ? ' (NOT RECOGNISED)' : ''}`,
    ...(shown.length > 0 ? [`      ${shown.join(', ')}`] : []),
    ...(remark ? [`      ${remark}`] : []),
  ];
}

const questionLine = ({ field, rows, answer }: TableReport['missing'][number]) =>
  answer
    ? `  Rows given the ${field} ${answer}: ${rows}`
    : `  MISSING: ${field}, without which no one is listed. Rows: ${rows}. Use ${HOW_TO_ANSWER[field]}`;

function tableLines(table: TableReport) {
  const { sheet, headingRow, rows, skipped, columns, passedOver, men, women, language } = table;
  const headings = headingRow > 0 ? `headings in row ${headingRow}` : 'no headings';
  const title = skipped
    ? `skipped, as ${WHY_SKIPPED[skipped]}`
    : `${headings}, rows: ${rows}, men: ${men}, women: ${women}, language: ${language}`;
  return [
    `Sheet ${quoted(sheet)}: ${title}`,
    ...(skipped && skipped !== 'noMobile' ? [] : columns.flatMap(columnLines)),
    ...table.missing.map(questionLine),
    ...(passedOver.length > 0
      ? [`  Rows passed over as titles or totals: ${passedOver.join(', ')}`]
      : []),
    '',
  ];
}

function causeLines({ outcome, column, cause, count, rows }: CauseReport, nameSheet: boolean) {
  const named = ['refused', 'updated'].includes(outcome) ? rows : rows.slice(0, MOST_ROWS_NAMED);
  return [
    `${OUTCOMES[outcome]} (${count}): ${column && `${cleanText(column)}: `}${cause}`,
    ...named.map(({ sheet, row, name, given }) =>
      [`  Row ${row}${nameSheet ? ` of ${quoted(sheet)}` : ''}`, name, given && quoted(given)]
        .filter(Boolean)
        .join(', '),
    ),
    ...(count > named.length ? [`  and ${count - named.length} more`] : []),
    '',
  ];
}

const valueLines = ({ meaning, values }: ImportReport['unknownValues'][number]) =>
  values.map(({ given, rows, readAs }) =>
    readAs
      ? `${quoted(given)} is read as ${quoted(readAs)} (${rows})`
      : `Unknown value (${rows}). Say what it means with --value ${quoted(`${meaning}:${given}=VALUE`)}`,
  );

export function reportLines(report: ImportReport): string[] {
  const { dryRun, tables, added, partial, withoutEmail, feeDue, existing, refused } = report;
  const { updated, outdated, importId } = report;
  const severalSheets = new Set(tables.map(({ sheet }) => sheet)).size > 1;
  const values = report.unknownValues.flatMap(valueLines);
  return [
    ...tables.flatMap(tableLines),
    ...report.causes.flatMap((cause) => causeLines(cause, severalSheets)),
    ...(values.length > 0 ? [...values, ''] : []),
    `${dryRun ? 'Would add' : 'Added'}: ${added}`,
    `  with a cell kept only as a note for staff: ${partial}`,
    `  with a gap to fill before they are listed: ${report.incomplete}`,
    `  with a remark to read before they are listed: ${report.remarks}`,
    `  with no email, to be invited by phone: ${withoutEmail}`,
    `  with no paid-until date or a past one, to be asked for the fee: ${feeDue}`,
    ...(report.repeated > 0 ? [`Rows that a later row repeats: ${report.repeated}`] : []),
    ...(updated > 0 ? [`${dryRun ? 'Would update' : 'Updated'}: ${updated}`] : []),
    `Already here: ${existing}`,
    ...(outdated > updated ? [`  whom --update would change (see --dry-run): ${outdated}`] : []),
    `Refused: ${refused}`,
    ...(importId ? [`To take this import back: sobat import --undo ${importId}`] : []),
    ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
  ];
}
