import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ImportReport } from '#shared/contracts/records/import-report.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { UpdateMode } from '#shared/domain/import.ts';
import type { Language } from '#shared/domain/languages.ts';
import { duplicatedColumn } from '#api/platform/db/dialect.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { readAdditions } from '../members/additions.ts';
import type { ImportRecord } from '../members/imports.ts';
import { addPeople } from './add-people.ts';
import { MemberFinder } from './already-here.ts';
import {
  digestOfPeople,
  finishRecords,
  hasPlaceFor,
  openRecord,
  recordRows,
  recordToResume,
  type DoneRow,
} from './import-record.ts';
import type { Person } from './reading/person.ts';
import type { ReadFile } from './reading/read-people.ts';
import { reportOn, type Fate } from './report.ts';
import { differencesOf, isApplied, pastsOf, sideOf, type UpdateRules } from './updates/plan.ts';
import { setValues } from './updates/set-values.ts';

export interface Writing {
  by: Actor;
  invite: boolean;
  fileName?: string | null;
}

interface RunOptions {
  /** Of the report. */
  language: Language;
  update?: UpdateMode | null;
  /** Without it, this is a dry run. */
  writing?: Writing;
}

/** Few enough that other requests, which on SQLite wait for each batch, hardly notice. */
const BATCH = 50;

/** What one import has learned in its batches so far. */
class Run {
  readonly fates = new Map<Person, Fate>();
  readonly #finder = new MemberFinder();
  /** If two rows fit one member, only the first is compared with them. */
  readonly #compared = new Map<number, Person>();
  record: ImportRecord | undefined;

  constructor(
    readonly rules: UpdateRules,
    readonly digest: string,
  ) {}

  /** In a transaction, the members whom it returns are locked. */
  async judge(scope: Scope, people: Person[]) {
    const standings = await this.#finder.standings(scope, people);
    const known = [...standings].flatMap(([person, standing]) =>
      standing.is === 'member' ? { person, member: standing.member } : [],
    );
    const pastOf = await pastsOf(
      scope,
      known.map(({ member }) => member.id),
    );
    for (const [person, { is }] of standings) if (is !== 'member') this.fates.set(person, { is });
    return known.map(({ person, member }) => {
      if (!this.#compared.has(member.id)) this.#compared.set(member.id, person);
      const differences =
        this.#compared.get(member.id) === person
          ? differencesOf(scope, person, member, pastOf(member.id), this.rules)
          : [];
      this.fates.set(person, { is: 'member', id: member.id, differences });
      return { member, changes: differences.filter(isApplied) };
    });
  }

  async #writeBatch(tx: Tx, people: Person[], { by, invite, fileName }: Writing) {
    const known = await this.judge(tx, people);
    const newcomers = people.filter((person) => this.fates.get(person)?.is === 'new');
    const added = await addPeople(tx, newcomers, by, invite);
    const rows: DoneRow[] = [...added];
    for (const { member, changes } of this.rules.mode ? known : []) {
      if (changes.length === 0) continue;
      const [given, replaced] = [sideOf(changes, 'to'), sideOf(changes, 'from')];
      const names = Object.keys(given);
      await setValues(tx, by, member, { action: 'updatedByImport', names, values: given });
      rows.push({ memberId: member.id, given, replaced });
    }
    if (rows.length === 0) return { added, record: this.record };
    const record =
      this.record && (await hasPlaceFor(tx, this.record.id, rows))
        ? this.record
        : await openRecord(tx, by, fileName, this.digest);
    await recordRows(tx, record.id, rows);
    return { added, record };
  }

  /** Retries after a clash with another import. Each leaves one person fewer, so it ends. */
  async write(scope: Scope, people: Person[], writing: Writing): Promise<void> {
    for (let losses = 0; ; losses++) {
      try {
        const done = await transact(scope, (tx) => this.#writeBatch(tx, people, writing));
        for (const { memberId } of done.added) this.#finder.added.add(memberId);
        this.record = done.record;
        return;
      } catch (error) {
        if (!duplicatedColumn(error, 'digest') || losses === people.length) throw error;
      }
    }
  }
}

/** Each batch commits alone, and a second run does the rest under the same record. */
export async function runImport(
  scope: Scope,
  file: ReadFile,
  { language, update, writing }: RunOptions,
): Promise<ImportReport> {
  const people = file.rows.flatMap(({ person }) => person ?? []);
  const { castes, fields: ownFields } = await readAdditions(scope);
  const run = new Run({ mode: update, castes }, digestOfPeople(people));
  if (writing) run.record = await recordToResume(scope, run.digest);
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    await (writing ? run.write(scope, batch, writing) : run.judge(scope, batch));
    await nextTurn();
  }
  const today = dayInIndia(scope.now());
  const report = reportOn(file, run.fates, {
    language,
    ownFields,
    today,
    updates: Boolean(update),
  });
  if (writing && run.record) {
    await finishRecords(scope, run.digest);
    const detail = { count: report.added + report.updated, subject: writing.fileName ?? undefined };
    await recordEvent(scope, writing.by, 'spreadsheetImported', null, detail);
  }
  return { dryRun: !writing, importId: run.record?.publicId ?? null, ...report };
}
