import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { MEANINGS } from '#shared/contracts/records/import-report.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { DATE_ORDERS, type DateOrder, type ImportLimits } from '#shared/domain/import.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#shared/domain/languages.ts';
import { reportLines } from '#api/features/import/report-lines.ts';
import type { ReadOptions } from '#api/features/import/reading/read-options.ts';
import { runImport } from '#api/features/import/run-import.ts';
import { readAdditions } from '#api/features/members/additions.ts';
import { UnusableFile } from '#api/features/import/sheets/unusable-file.ts';
import { templateWorkbook } from '#api/features/import/template.ts';
import { errorCode, OperatorError } from '#api/platform/operator-error.ts';
import { importPhotos } from './import-photos.ts';
import { listImports, undo } from './import-records.ts';
import { readLiveConfig, withLiveSite } from './live-site.ts';
import { say } from './terminal.ts';

const LIMITS: ImportLimits = { megabytes: 50, unpackedMegabytes: 250, rows: 100_000 };

interface Flags {
  dryRun?: true;
  template?: true;
  column?: string[];
  sheet?: string[];
  dates?: DateOrder;
  value?: string[];
  fill?: string[];
  problems?: string;
  language?: Language;
  invite: boolean;
  update?: true;
  overStaff?: true;
  photos?: string;
  byFigures?: true;
  list?: true;
  undo?: string;
}

async function writeWorkbook(file: string, bytes: Buffer) {
  if (!/\.xlsx$/i.test(file)) throw new OperatorError("A workbook's name must end in .xlsx.");
  await writeFile(file, bytes, { flag: 'wx' }).catch((error: unknown) => {
    throw errorCode(error) === 'EEXIST' ? new OperatorError(`${file} already exists.`) : error;
  });
  say(`Wrote ${file}.`);
}

/** A template can also be written before there is a site. */
async function ownFields() {
  if (!readLiveConfig().secretKey) return [];
  return withLiveSite(async ({ app }) => (await readAdditions(app)).fields);
}

async function bytesOf(file: string): Promise<Buffer> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new OperatorError(`There is no file ${file}.`);
  if (found.size > LIMITS.megabytes * 2 ** 20) throw new UnusableFile('tooLarge', { ...LIMITS });
  return readFile(file);
}

async function importFile(file: string, flags: Flags) {
  const { dryRun, column = [], sheet = [], value = [], fill = [], problems, invite } = flags;
  const bytes = await bytesOf(file);
  const { readPeople } = await import('#api/features/import/reading/read-people.ts');
  await withLiveSite(async ({ app }) => {
    const options: ReadOptions = {
      limits: LIMITS,
      language: 'en',
      columns: column,
      sheets: sheet,
      values: value,
      fill,
      dates: flags.dates,
      peopleLanguage: flags.language,
      today: dayInIndia(app.now()),
      minimumAge: app.config.minimumAge,
      additions: await readAdditions(app),
    };
    if (problems) {
      const { correctionsWorkbook } = await import('#api/features/import/corrections-workbook.ts');
      await writeWorkbook(problems, await correctionsWorkbook(bytes, options));
    }
    const read = await readPeople(bytes, options);
    const fileName = basename(file).slice(0, 200);
    const writing = dryRun || problems ? undefined : ({ by: 'system', invite, fileName } as const);
    const update = flags.overStaff ? 'overStaff' : flags.update && 'yes';
    const report = await runImport(app, read, { language: 'en', update, writing });
    say(reportLines(report).join('\n'));

    if (report.tables.every(({ skipped }) => skipped)) {
      throw new OperatorError(
        'No column of mobile numbers was found. Name it, as in --column B=mobileNumber.',
      );
    }
    if (writing && report.added > report.withoutEmail) {
      say(
        invite
          ? `While the site is served with SMTP_URL set, it emails ${app.config.invitationsPerHour} invitations an hour.`
          : "No one is emailed until an owner says so on the console's Import page.",
      );
    }
    if (flags.photos) {
      if (writing) await importPhotos(app, flags.photos, flags);
      else say('Photos are matched once their people are in. Then try --photos with --dry-run.');
    }
    if (report.refused > 0) {
      throw new OperatorError(
        `Rows refused: ${report.refused}. Correct them and run this again; no one is added twice.`,
      );
    }
  });
}

async function run(file: string | undefined, flags: Flags) {
  const { photos, undo: importId } = flags;
  if (file && (flags.list || importId)) throw new OperatorError('--list and --undo take no file.');
  if (flags.list) return withLiveSite(({ app }) => listImports(app));
  if (importId) return withLiveSite(({ app }) => undo(app, importId));
  if (!file && photos) return withLiveSite(({ app }) => importPhotos(app, photos, flags));
  if (!file)
    throw new OperatorError('Name a CSV or XLSX file, or give --photos, --list or --undo.');
  if (!flags.template) return importFile(file, flags);
  const language = flags.language ?? DEFAULT_LANGUAGE;
  return writeWorkbook(file, await templateWorkbook(language, await ownFields()));
}

const another = (value: string, earlier: string[] = []) => [...earlier, value];

export const importCommand = new Command('import')
  .description('add or update members from a spreadsheet, and add their photos; safe to run again')
  .argument('[file]', 'a CSV or XLSX file')
  .option('--dry-run', 'show how the file is read, and write nothing')
  .option('--column <column=meaning>', 'say what a column holds, by heading or letter', another)
  .option('--sheet <name>', 'read only the sheets so named', another)
  .option('--value <field:text=value>', 'say what an unknown value means, in all its rows', another)
  .option('--fill <field=value>', 'give a gender or marriageStatus to rows that have none', another)
  .option('--problems <file>', 'as --dry-run, and write a workbook to correct and import')
  .addOption(new Option('--dates <order>', 'how dates in figures are written').choices(DATE_ORDERS))
  .addOption(
    new Option('--language <code>', "of the template, and of members if not the sheet's").choices(
      LANGUAGES,
    ),
  )
  .option('--no-invite', 'email no one yet')
  .option('--update', 'also update those who are members already')
  .option('--over-staff', 'as --update, and replace what staff entered where the file has changed')
  .option('--photos <path>', 'add the photos in a folder or a ZIP file')
  .option('--by-figures', 'take 1024.jpg as the photo of old number R-1024')
  .option('--list', 'list the latest imports')
  .addOption(
    new Option('--undo <id>', 'take an import back, for those untouched since').conflicts('dryRun'),
  )
  .option('--template', 'write an empty workbook to [file] instead')
  .addHelpText('after', `\nMeanings: ${MEANINGS.join(', ')}, or the name of an owner's field`)
  .action(run);
