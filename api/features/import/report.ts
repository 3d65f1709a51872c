import type {
  CauseReport,
  ImportReport,
  RowReport,
} from '#shared/contracts/records/import-report.ts';
import { ROW_OUTCOMES } from '#shared/domain/import.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Texts } from '#api/platform/texts.ts';
import { missingEssentials } from '../members/listing-gaps.ts';
import type { Standing } from './already-here.ts';
import type { Person } from './reading/person.ts';
import type { ReadFile, ReadRow } from './reading/read-people.ts';

/** A row that goes in can be reported twice: for its remark, and for its cells. */
function reportsOf(read: ReadRow, standing: Standing | undefined, t: Texts): RowReport[] {
  const { person, repeated, problems, ...place } = read;
  const because = (outcome: RowReport['outcome'], given: string, cause: string): RowReport => ({
    ...place,
    outcome,
    problems: [{ column: '', given, cause }],
  });
  if (!person) return [{ ...place, outcome: repeated ? 'repeated' : 'refused', problems }];
  if (standing?.is === 'deleted') return [because('existing', '', t('api-import:cause.deleted'))];
  if (standing?.is === 'member') {
    const number = profileNumber(standing.member.id);
    return [because('existing', number, t('api-import:cause.isMember'))];
  }
  return [
    ...(person.remark ? [because('remark', person.remark, t('api-import:cause.remark'))] : []),
    ...(problems.length > 0 ? [{ ...place, outcome: 'partial' as const, problems }] : []),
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
  standings: Map<Person, Standing>,
  today: string,
  t: Texts,
): Omit<ImportReport, 'dryRun'> {
  const reported = rows.flatMap((row) =>
    reportsOf(row, row.person && standings.get(row.person), t),
  );
  const rowsOf = (outcome: RowReport['outcome']) =>
    reported.filter((row) => row.outcome === outcome);
  const added = [...standings].flatMap(([person, { is }]) => (is === 'new' ? person : []));
  const displaced = [...standings.values()].flatMap((each) =>
    each.is === 'new' ? each.displaces : [],
  );
  return {
    tables,
    unknownValues,
    added: added.length,
    partial: rowsOf('partial').length,
    incomplete: added.filter(({ details }) => missingEssentials(details).length > 0).length,
    remarks: rowsOf('remark').length,
    withoutEmail: added.filter(({ email }) => email === null).length,
    feeDue: added.filter(({ paidUntil }) => paidUntil === null || paidUntil < today).length,
    signUpsRemoved: new Set(displaced.map(({ id }) => id)).size,
    repeated: rowsOf('repeated').length,
    existing: rowsOf('existing').length,
    refused: rowsOf('refused').length,
    causes: byCause(reported),
    rows: ROW_OUTCOMES.flatMap(rowsOf),
  };
}
