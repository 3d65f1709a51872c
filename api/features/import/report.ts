import type {
  CauseReport,
  ImportReport,
  RowReport,
} from '#shared/contracts/records/import-report.ts';
import { ROW_OUTCOMES, UNTIL_MARRIAGE } from '#shared/domain/import.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { OwnField } from '#shared/profile/own-fields.ts';
import { textsIn } from '#api/platform/texts.ts';
import { missingEssentials } from '../members/listing-gaps.ts';
import type { Person } from './reading/person.ts';
import type { ReadFile, ReadRow } from './reading/read-people.ts';
import { describeDifference } from './updates/describe.ts';
import { isApplied, type Difference } from './updates/plan.ts';

export type Fate =
  { is: 'new' | 'deleted' } | { is: 'member'; id: number; differences: Difference[] };

interface Reporting {
  language: Language;
  ownFields: OwnField[];
  today: string;
  updates: boolean;
}

/** A row that is not refused can be reported more than once, as for its remark and for its cells. */
function reportsOf(read: ReadRow, fate: Fate | undefined, reporting: Reporting): RowReport[] {
  const { language, ownFields, updates } = reporting;
  const t = textsIn(language);
  const { person, repeated, problems, ...place } = read;
  const about = (outcome: RowReport['outcome'], some: RowReport['problems']) =>
    some.length > 0 ? [{ ...place, outcome, problems: some }] : [];
  const because = (outcome: RowReport['outcome'], given: string, cause: string) =>
    about(outcome, [{ column: '', given, cause }]);
  if (!person) return about(repeated ? 'repeated' : 'refused', problems);
  if (fate?.is === 'deleted') return because('existing', '', t('api-import:cause.deleted'));
  if (fate?.is !== 'member') {
    return [
      ...(person.remark ? because('remark', person.remark, t('api-import:cause.remark')) : []),
      ...about('partial', problems),
    ];
  }
  const described = (applied: boolean) =>
    (updates ? fate.differences : [])
      .filter((each) => isApplied(each) === applied)
      .map((each) => describeDifference(each, ownFields, language));
  const changes = described(true);
  return [
    ...(changes.length > 0
      ? about('updated', changes)
      : because('existing', profileNumber(fate.id), t('api-import:cause.isMember'))),
    // Or a correction that cannot be read would be lost without a word.
    ...about('kept', [...described(false), ...(updates ? problems : [])]),
  ];
}

/** A refused row stands only under what refused it, which is its first problem. */
function byCause(rows: RowReport[]): CauseReport[] {
  const causes = new Map<string, CauseReport>();
  for (const { outcome, problems, ...place } of rows) {
    for (const { column, given, cause } of outcome === 'refused'
      ? problems.slice(0, 1)
      : problems) {
      const key = [outcome, column, cause].join('\n');
      const group = causes.get(key) ?? { outcome, column, cause, count: 0, rows: [] };
      group.count += 1;
      group.rows.push({ ...place, given });
      causes.set(key, group);
    }
  }
  const rank = ({ outcome }: CauseReport) => ROW_OUTCOMES.indexOf(outcome);
  return [...causes.values()].sort((a, b) => rank(a) - rank(b) || b.count - a.count);
}

export function reportOn(
  { tables, unknownValues, rows }: ReadFile,
  fates: Map<Person, Fate>,
  reporting: Reporting,
): Omit<ImportReport, 'dryRun' | 'importId'> {
  const { today } = reporting;
  const reported = rows.flatMap((row) =>
    reportsOf(row, row.person && fates.get(row.person), reporting),
  );
  const rowsOf = (outcome: RowReport['outcome']) =>
    reported.filter((row) => row.outcome === outcome);
  const added = [...fates].flatMap(([person, { is }]) => (is === 'new' ? person : []));
  const differences = [...fates.values()].map((fate) =>
    fate.is === 'member' ? fate.differences : [],
  );
  return {
    tables,
    unknownValues,
    added: added.length,
    partial: rowsOf('partial').length,
    incomplete: added.filter(({ details }) => missingEssentials(details).length > 0).length,
    remarks: rowsOf('remark').length,
    withoutEmail: added.filter(({ email }) => email === null).length,
    feeDue: added.filter(
      ({ paidUntil }) => paidUntil !== UNTIL_MARRIAGE && (paidUntil ?? '') < today,
    ).length,
    updated: rowsOf('updated').length,
    outdated: differences.filter((own) => own.some(isApplied)).length,
    overStaff: differences.flat().filter((each) => each.overStaff ?? each.kept === 'staff').length,
    repeated: rowsOf('repeated').length,
    existing: rowsOf('existing').length,
    refused: rowsOf('refused').length,
    causes: byCause(reported),
    rows: ROW_OUTCOMES.flatMap(rowsOf),
  };
}
