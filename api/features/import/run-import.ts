import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { duplicatedColumn } from '#api/platform/db/dialect.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import { recordEvent } from '../audit/record.ts';
import { addPeople, type AddOptions } from './add-people.ts';
import { MemberFinder, type Standing } from './already-here.ts';
import type { Person } from './reading/person.ts';
import type { ReadFile } from './reading/read-people.ts';
import { reportOn } from './report.ts';

/** Few enough that other requests, which on SQLite wait for each batch, hardly notice. */
const BATCH = 50;

/** Retries after a clash with another import. Each leaves one person fewer, so it ends. */
async function addBatch(scope: Scope, people: Person[], finder: MemberFinder, adding: AddOptions) {
  for (let losses = 0; ; losses++) {
    try {
      const { standings, added } = await transact(scope, async (tx) => {
        const found = await finder.standings(tx, people);
        return { standings: found, added: await addPeople(tx, found, adding) };
      });
      for (const { id } of added) finder.added.add(id);
      return standings;
    } catch (error) {
      if (!duplicatedColumn(error, 'digest') || losses === people.length) throw error;
    }
  }
}

/** With no `adding` it is a dry run. Each batch commits alone, and a second run adds the rest. */
export async function runImport(
  scope: Scope,
  file: ReadFile,
  t: Texts,
  adding?: AddOptions,
): Promise<ImportReport> {
  const people = file.rows.flatMap(({ person }) => person ?? []);
  const finder = new MemberFinder();
  const standings = new Map<Person, Standing>();
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    const found = await (adding
      ? addBatch(scope, batch, finder, adding)
      : finder.standings(scope, batch));
    for (const [person, standing] of found) standings.set(person, standing);
    await nextTurn();
  }
  if (adding && finder.added.size > 0) {
    await recordEvent(scope, adding.by, 'spreadsheetImported', null, { count: finder.added.size });
  }
  return { dryRun: !adding, ...reportOn(file, standings, dayInIndia(scope.now()), t) };
}
