import type {
  ImportReport,
  RowReport,
  TableReport,
} from '#shared/contracts/records/import-report.ts';
import { cleanText } from '#shared/domain/input/clean.ts';

// The report as the `sobat` command prints it.

const MOST_EXISTING_NAMED = 20;

const WHY_SKIPPED = {
  hidden: 'it is hidden (--sheet reads it)',
  notChosen: '--sheet does not name it',
  noMobile: 'no column holds mobile numbers',
};

const OUTCOMES = { refused: 'refused', partial: 'goes in without this', existing: 'left as it is' };

/** On one line, and with no control character that a terminal would obey. */
const quoted = (text: string) => `"${cleanText(text)}"`;

function columnLines({
  letter,
  heading,
  meaning,
  remark,
  samples,
}: TableReport['columns'][number]) {
  const shown = samples.map(({ given, read }) =>
    meaning === 'ignore' || read === given
      ? quoted(given)
      : `${quoted(given)} as ${read === null ? 'nothing' : cleanText(read)}`,
  );
  return [
    `  ${letter} ${quoted(heading)}: ${meaning === 'ignore' ? 'IGNORED' : meaning}`,
    ...(shown.length > 0 ? [`      ${shown.join(', ')}`] : []),
    ...(remark ? [`      ${remark}`] : []),
  ];
}

function tableLines({ sheet, headingRow, rows, skipped, columns, passedOver }: TableReport) {
  const headings = headingRow > 0 ? `headings in row ${headingRow}` : 'no headings';
  const title = skipped ? `skipped, as ${WHY_SKIPPED[skipped]}` : `${headings}, rows: ${rows}`;
  return [
    `Sheet ${quoted(sheet)}: ${title}`,
    ...(skipped && skipped !== 'noMobile' ? [] : columns.flatMap(columnLines)),
    ...(passedOver.length > 0
      ? [`  Rows passed over as titles or totals: ${passedOver.join(', ')}`]
      : []),
    '',
  ];
}

function rowLines({ sheet, row, outcome, problems }: RowReport, nameSheet: boolean) {
  const place = `Row ${row}${nameSheet ? ` of ${quoted(sheet)}` : ''}, ${OUTCOMES[outcome]}`;
  return problems.map(
    ({ column, given, cause }) => `${place}: ${column && `${column} ${quoted(given)}: `}${cause}`,
  );
}

export function reportLines(report: ImportReport): string[] {
  const { dryRun, tables, added, partial, withoutEmail, feeDue, existing, refused } = report;
  const severalSheets = new Set(tables.map(({ sheet }) => sheet)).size > 1;
  const rows = report.rows.slice(0, refused + partial + MOST_EXISTING_NAMED);
  return [
    ...tables.flatMap(tableLines),
    ...rows.flatMap((row) => rowLines(row, severalSheets)),
    ...(rows.length > 0 ? [''] : []),
    `${dryRun ? 'Would add' : 'Added'}: ${added}`,
    `  with a cell kept only as a note for staff: ${partial}`,
    `  with no email, to be invited by phone: ${withoutEmail}`,
    `  with no paid-until date or a past one, to be asked for the fee: ${feeDue}`,
    ...(report.signUpsRemoved > 0
      ? [`Unpaid sign-ups that give way: ${report.signUpsRemoved}`]
      : []),
    `Already here: ${existing}`,
    `Refused: ${refused}`,
    ...(dryRun ? ['This was a dry run: nothing was written.'] : []),
  ];
}
