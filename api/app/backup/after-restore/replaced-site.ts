import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { keyIdOf } from '#api/platform/crypto/vault.ts';
import { appliedMigrations, onlyThese } from '#api/platform/db/migrate.ts';
import { unlessDamaged, withReadOnly } from '#api/platform/db/read-only.ts';
import { readTable, type TableTotals } from '#api/platform/db/read-table.ts';
import { rowFromText } from '#api/platform/db/row-text.ts';
import { tablesMadeBy } from '#api/platform/db/schema.ts';
import { linesOf, withArchive, type Archive } from '../archive-reader.ts';
import { createArchiveWriter } from '../archive-writer.ts';
import type { Installation } from '../back-up.ts';
import { KIND, type Summary } from '../format.ts';
import { writeWholeFile } from '../whole-file.ts';
import { readHistory, type History } from './history.ts';

// A restore destroys the database that knows what has changed since the backup. So that part is
// first copied to a sealed file, where a second try still finds it if the first is cut short.

const TABLES = [
  'settings',
  'staff',
  'members',
  'sealed_members',
  'merged_records',
  'confirmations',
  'contact_edits',
  'legal_holds',
  'consents',
  'marriages',
  'blocks',
  'kept_blocks',
  'dismissals',
  'introductions',
  'interests',
  'photo_requests',
  'reports',
  'receipt_series',
  'success_stories',
  'drafts',
] as const;

interface Note extends Summary {
  /** `null` if it could not be read. */
  history: History | null;
  /** Whether every table could be read. */
  isWhole: boolean;
}

export interface ReplacedSite extends Pick<Note, 'history' | 'isWhole'> {
  /** In batches. An older database lacks some tables, and some of a row's columns. */
  rows<Row>(table: (typeof TABLES)[number]): AsyncGenerator<Row[]>;
  lastMemberId: number;
}

const noteFile = ({ config }: Installation) => path.join(config.dataDir, 'replaced-site.sealed');

export const forgetReplaced = (site: Installation) => rm(noteFile(site), { force: true });

export async function noteReplaced(site: Installation, secretKey: Buffer): Promise<void> {
  await mkdir(site.config.dataDir, { recursive: true, mode: 0o700 });
  await withReadOnly(site.config, async (db) => {
    const migrations = await appliedMigrations(db);
    const made = await tablesMadeBy(onlyThese(migrations, site.migrations));
    const wanted = made.filter(({ name }) => TABLES.some((table) => table === name));

    await writeWholeFile(noteFile(site), { force: true }, async (file) => {
      const keyIds = [keyIdOf(secretKey)];
      const archive = createArchiveWriter(file, secretKey, { migrations, keyIds });
      const tables: TableTotals[] = [];
      for (const table of wanted) {
        const reading = db.transaction((tx) => readTable(tx, table, archive.addRows));
        const totals = await unlessDamaged(reading);
        if (totals) tables.push(totals);
      }
      const note: Note = {
        takenAt: Date.now(),
        tables,
        files: 0,
        missingFiles: 0,
        superseded: [],
        history: await unlessDamaged(readHistory(db)),
        isWhole: tables.length === wanted.length,
      };
      await archive.finish(note);
    });
  });
}

async function openNote(archive: Archive): Promise<ReplacedSite | null> {
  for await (const { body } of archive.frames([KIND.summary])) {
    const { tables, history, isWhole } = JSON.parse(body.toString()) as Note;
    const tableNamed = (wanted: string) => tables.find(({ name }) => name === wanted);
    return {
      history,
      isWhole,
      lastMemberId: Number(tableNamed('members')?.lastId ?? 0),
      async *rows<Row>(name: string) {
        const columns = tableNamed(name)?.columns;
        if (!columns) return;
        for await (const frame of archive.frames([KIND.rows])) {
          if (frame.name !== name) continue;
          yield linesOf(frame)
            .map(rowFromText)
            .map((row) => Object.fromEntries(columns.map((each, at) => [each, row[at]])) as Row);
        }
      },
    };
  }
  return null;
}

/** `work` gets `null` if there was no site, or nothing of it could be read. */
export function withReplaced<T>(
  site: Installation,
  work: (replaced: ReplacedSite | null) => Promise<T>,
): Promise<T> {
  if (!existsSync(noteFile(site))) return work(null);
  return withArchive(noteFile(site), site.config, site.migrations, async (archive) =>
    work(await openNote(archive)),
  );
}
