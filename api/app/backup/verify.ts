import { onlyThese } from '#api/platform/db/migrate.ts';
import { createChecksum } from '#api/platform/db/row-text.ts';
import { namesNotIn, tablesMadeBy } from '#api/platform/db/schema.ts';
import { linesOf, type Archive } from './archive-reader.ts';
import type { Installation } from './back-up.ts';
import { createFileCheck } from './file-check.ts';
import { KIND, type Summary } from './format.ts';

/** No part can be `..`, a drive or a root, on any system. */
const STORAGE_KEY = /^[a-z\d][\w-]*(\/[a-z\d][\w.-]*)+$/i;

const EXAMPLES = 3;

export interface Verified extends Summary {
  /** How many files are in the backup as the storage had them, but do not open. */
  damagedFiles: number;
  /** The keys of a few that are damaged or missing. */
  examples: string[];
}

export const lostFilesOf = ({ missingFiles, damagedFiles }: Verified) =>
  missingFiles + damagedFiles;

/** Reads every byte, opens every file, and checks that a restore would find all that it needs. */
export async function verifyArchive(
  archive: Archive,
  { config, migrations }: Pick<Installation, 'config' | 'migrations'>,
): Promise<Verified> {
  const opens = createFileCheck(config);
  const damaged = new Map<number, string>();
  const absent: string[] = [];
  const checksums = new Map<string, ReturnType<typeof createChecksum>>();
  let fileFrames = 0;
  let summary: Summary | undefined;

  for await (const frame of archive.frames(Object.values(KIND))) {
    if (frame.kind === KIND.summary) {
      summary = JSON.parse(frame.body.toString()) as Summary;
    } else if (frame.kind === KIND.rows) {
      const checksum = checksums.get(frame.name) ?? createChecksum();
      checksums.set(frame.name, checksum);
      checksum.add(linesOf(frame));
    } else if (!STORAGE_KEY.test(frame.name)) {
      const key = JSON.stringify(frame.name.slice(0, 80));
      throw archive.fault(`names a file outside the site's storage (${key}). Do not use it`);
    } else if (frame.kind === KIND.file) {
      fileFrames += 1;
      if (!opens(frame.name, frame.body)) damaged.set(frame.number, frame.name);
    } else if (absent.length < EXAMPLES) {
      absent.push(frame.name);
    }
  }

  const miscounted = (what: string) => archive.fault(`does not hold the ${what} that it lists`);
  if (!summary || fileFrames !== summary.files + summary.superseded.length) {
    throw miscounted('files');
  }
  const made = await tablesMadeBy(onlyThese(archive.header.migrations, migrations));
  const [stray] = [
    ...namesNotIn(summary.tables, made),
    ...namesNotIn(made, summary.tables),
    ...[...checksums.keys()].filter((name) => !made.some((table) => table.name === name)),
  ];
  if (stray !== undefined) {
    throw archive.fault(`does not match this version's tables, at ${JSON.stringify(stray)}`);
  }
  for (const { name, rows, checksum } of summary.tables) {
    const found = (checksums.get(name) ?? createChecksum()).total();
    if (found.rows !== rows || found.checksum !== checksum) throw miscounted(`rows of ${name}`);
  }
  for (const number of summary.superseded) damaged.delete(number);
  const examples = [...damaged.values(), ...absent].slice(0, EXAMPLES);
  return { ...summary, damagedFiles: damaged.size, examples };
}
