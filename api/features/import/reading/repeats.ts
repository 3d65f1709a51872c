import { maskAadhaarNumbers } from '#shared/domain/aadhaar-in-text.ts';
import { cleanText, plainText } from '#shared/domain/input/clean.ts';
import { inRingingOrder } from '#shared/domain/input/phones.ts';
import { MOST_PHONES } from '#shared/domain/office.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { ANSWER_GROUPS } from '#shared/profile/fields.ts';
import type { Texts } from '#api/platform/texts.ts';
import { cellText } from '../sheets/sheet.ts';
import { labelOf, REPEATABLE, type Column } from './columns.ts';
import { shortened } from './describe-column.ts';
import { cluesOf, isSamePerson } from './identity.ts';
import type { Person } from './person.ts';
import type { TableRow } from './read-table.ts';

/** More rows than this on one number are no family: it is the bureau's own, or an agent's. */
const MOST_COMPARED = 20;

const slotOf = (column: Column) =>
  REPEATABLE.includes(column.meaning) ? labelOf(column) : column.meaning;

/** The earlier row's cells that the later row answers otherwise. */
function differences(earlier: TableRow, later: TableRow) {
  return earlier.columns.flatMap((column) => {
    const other = later.columns.find((each) => slotOf(each) === slotOf(column));
    const was = cleanText(cellText(earlier.cells[column.index]));
    const is = cleanText(cellText(other && later.cells[other.index]));
    const differs = was && is && column.meaning !== 'ignore' && plainText(was) !== plainText(is);
    return differs ? [{ label: labelOf(column), was, is }] : [];
  });
}

function mergedDetails(earlier: PartialDetails, later: PartialDetails): PartialDetails {
  const groups = ANSWER_GROUPS.filter((group) => earlier[group] ?? later[group]);
  // An address or a name is taken whole, since half of each would be neither.
  const { middleName: _middle, lastName: _last, ...unnamed } = earlier.personalDetails ?? {};
  const kept = {
    ...earlier,
    ...(later.addressDetails && { addressDetails: {} }),
    ...(later.personalDetails?.lastName && { personalDetails: unnamed }),
  };
  return Object.fromEntries(groups.map((group) => [group, { ...kept[group], ...later[group] }]));
}

/** The later row counts. What it leaves blank is taken from the earlier one. */
const merged = (earlier: Person, later: Person): Person => ({
  phones: inRingingOrder([...later.phones, ...earlier.phones]).slice(0, MOST_PHONES),
  email: later.email ?? earlier.email,
  language: later.language,
  oldNumber: later.oldNumber ?? earlier.oldNumber,
  remark: later.remark ?? earlier.remark,
  photo: later.photo ?? earlier.photo,
  paidUntil: later.paidUntil ?? earlier.paidUntil,
  details: mergedDetails(earlier.details, later.details),
  exportedId: later.exportedId,
  assumed: later.assumed,
  notes: [...new Set([...later.notes, ...earlier.notes])],
});

function replace(earlier: TableRow, later: TableRow, t: Texts): void {
  const changed = differences(earlier, later);
  if (!earlier.refused) {
    later.person = merged(earlier.person, later.person);
    const replaced = changed.map(({ label, was }) => t('api-import:earlier', { label, was }));
    later.person.notes.push(...replaced.map((line) => maskAadhaarNumbers(line)));
  }
  const row = earlier.sheet === later.sheet ? later.row : `${later.row} (${later.sheet})`;
  const shown = changed.map(
    ({ label, was, is }) => `${label}: ${shortened(was)} → ${shortened(is)}`,
  );
  const given = [t('api-import:takenInstead', { row }), ...shown].join('; ');
  earlier.problems = [{ column: '', given, cause: t('api-import:cause.repeated') }];
  earlier.repeated = true;
}

/** Of the rows that are one person, the last stands for them all, even if it is refused. */
export function settleRepeats(rows: TableRow[], t: Texts): void {
  const rowsWith = new Map<string, TableRow[]>();
  const earlierOf = ({ person }: TableRow) =>
    cluesOf(person)
      .flatMap((clue) => rowsWith.get(clue) ?? [])
      .find((earlier) => !earlier.repeated && isSamePerson(earlier.person, person));
  for (const row of rows) {
    // It may be only a stray line.
    if (row.refused && row.person.phones.length === 0 && !row.person.oldNumber) continue;
    for (let earlier = earlierOf(row); earlier; earlier = earlierOf(row)) replace(earlier, row, t);
    for (const clue of cluesOf(row.person)) {
      rowsWith.set(clue, [row, ...(rowsWith.get(clue) ?? [])].slice(0, MOST_COMPARED));
    }
  }
}
