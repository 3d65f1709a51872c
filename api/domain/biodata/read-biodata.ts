// docs/contributor/biodata-reader.md explains the steps.
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELDS } from '#shared/profile/fields.ts';
import { crossCheck } from './cross-checks.ts';
import { entriesOf } from './entries.ts';
import type { Entry } from './entry.ts';
import { Findings } from './findings.ts';
import type { Line } from './line.ts';
import { rowsOf, type Row } from './rows.ts';
import { statementsOf } from './statements.ts';
import { trimmed } from './text.ts';
import { readAddresses } from './values/address.ts';
import { completeAddress } from './values/home-town.ts';
import { readGender } from './values/gender.ts';
import { readName } from './values/name.ts';
import { readPhones } from './values/phones.ts';
import { readStatement } from './values/read-statement.ts';

/** A path is such as `basicDetails.income`, or `mobileNumbers`. */
export interface BiodataFields {
  details: PartialDetails;
  mobileNumbers: string[];
  unsure: string[];
  unread: string[];
  sources: { path: string; line: string }[];
}

/** Several times a full page. Lines past it are left unread, so no text takes long. */
const MOST_CHARACTERS = 10_000;

const lineOf = (rows: Row[]) => [...new Set(rows)].map(({ source }) => source).join('\n');

/** The rows that gave no value, and what gave none of a row that gave some. */
function unreadOf(rows: Row[], entries: Entry[], { used }: Findings): string[] {
  const entriesIn = new Map<Row, Entry[]>(rows.map((row) => [row, []]));
  for (const entry of entries) for (const row of entry.rows) entriesIn.get(row)?.push(entry);
  const isLeft = (entry: Entry) => entry.value !== '' && !used.has(entry);
  return [...entriesIn].flatMap(([row, own]) => {
    if (!own.some((entry) => used.has(entry))) return own.some(isLeft) ? row.source : [];
    const begunHere = own.filter((entry) => isLeft(entry) && entry.rows[0] === row);
    return begunHere.map(({ caption, value }) => (caption && `${caption}: `) + trimmed(value));
  });
}

/** Reads a biodata's lines into a profile's fields. `today` is YYYY-MM-DD. */
export function readBiodata(lines: readonly Line[], { today }: { today: string }): BiodataFields {
  const rows = rowsOf(lines);
  let characters = 0;
  const read = rows.filter(({ text }) => (characters += text.length) <= MOST_CHARACTERS);
  const entries = entriesOf(read);
  const statements = statementsOf(entries).filter(({ value }) => value);
  const own = statements.filter(({ person }) => person === 'self');

  const found = new Findings();
  for (const statement of statements) readStatement(statement, found, today);
  readName(
    own.filter(({ topic }) => topic === 'name'),
    found,
  );
  readGender(entries, statements, found);
  readAddresses(own, found);
  const phones = readPhones(statements, found);
  crossCheck(own, found, today);
  completeAddress(found);

  const details: Record<string, Record<string, string | number>> = {};
  const { unsure, sources }: Pick<BiodataFields, 'unsure' | 'sources'> = {
    unsure: [],
    sources: [],
  };
  for (const { group, name } of FIELDS) {
    const finding = found.fields.get(name);
    if (!finding) continue;
    (details[group] ??= {})[name] = finding.value;
    sources.push({ path: `${group}.${name}`, line: lineOf(finding.from.rows) });
    if (finding.unsure) unsure.push(`${group}.${name}`);
  }
  if (phones.rows.length > 0) sources.push({ path: 'mobileNumbers', line: lineOf(phones.rows) });
  if (phones.unsure) unsure.push('mobileNumbers');
  return {
    details,
    mobileNumbers: phones.phones,
    unsure,
    unread: [
      ...unreadOf(read, entries, found),
      ...rows.slice(read.length).map(({ source }) => source),
    ],
    sources,
  };
}
