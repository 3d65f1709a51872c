import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportReport, RowReport } from '#shared/contracts/records/import-report.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import { recordEvent } from '../audit/record.ts';
import { addPeople, findObstacles, type AddOptions, type Obstacle } from './add-people.ts';
import type { Person, ReadRow } from './reading/person.ts';
import type { ReadFile } from './reading/read-people.ts';

/** Few enough that other requests, which on SQLite wait for each batch, hardly notice. */
const BATCH = 50;

/** Retries after a clash with an import or sign-up. Each leaves one person fewer, so it ends. */
async function addBatch(scope: Scope, people: Person[], adding: AddOptions) {
  for (let losses = 0; ; losses++) {
    try {
      return await transact(scope, (tx) => addPeople(tx, people, adding));
    } catch (error) {
      const taken = error instanceof ApiError && /^(?:MOBILE|EMAIL)_TAKEN$/.test(error.code);
      if (!taken || losses === people.length) throw error;
    }
  }
}

function reportRow(
  { person, ...row }: ReadRow,
  obstacle: Obstacle | undefined,
  t: Texts,
): RowReport {
  if (!person || !obstacle) return { ...row, outcome: person ? 'partial' : 'refused' };
  const field = obstacle === 'emailTaken' ? 'email' : 'mobileNumber';
  const cause = t(`api-import:obstacle.${obstacle}`);
  return {
    ...row,
    outcome: obstacle === 'emailTaken' ? 'refused' : 'existing',
    problems: [{ column: t(`fields:${field}`), given: person[field] ?? '', cause }],
  };
}

/** With no `adding` it is a dry run. Each batch commits alone, and a second run adds the rest. */
export async function runImport(
  scope: Scope,
  { tables, rows }: ReadFile,
  t: Texts,
  adding?: AddOptions,
): Promise<ImportReport> {
  const people = rows.flatMap(({ person }) => person ?? []);
  const obstacles = new Map<Person, Obstacle>();
  const displaced = new Set<number>();
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    const found = await (adding ? addBatch(scope, batch, adding) : findObstacles(scope, batch));
    for (const [person, obstacle] of found.obstacles) obstacles.set(person, obstacle);
    for (const id of [...found.displaced.values()].flat()) displaced.add(id);
    await nextTurn();
  }

  const added = people.filter((person) => !obstacles.has(person));
  if (adding && added.length > 0) {
    await recordEvent(scope, adding.by, 'spreadsheetImported', null, { count: added.length });
  }

  const reported = rows
    .map((row) => reportRow(row, row.person && obstacles.get(row.person), t))
    .filter(({ problems }) => problems.length > 0);
  const [refused = [], partial = [], existing = []] = ['refused', 'partial', 'existing'].map(
    (outcome) => reported.filter((row) => row.outcome === outcome),
  );
  const today = dayInIndia(scope.now());
  return {
    dryRun: !adding,
    tables,
    added: added.length,
    partial: partial.length,
    withoutEmail: added.filter(({ email }) => email === null).length,
    feeDue: added.filter(({ paidUntil }) => paidUntil === null || paidUntil < today).length,
    signUpsRemoved: displaced.size,
    existing: existing.length,
    refused: refused.length,
    rows: [...refused, ...partial, ...existing],
  };
}
