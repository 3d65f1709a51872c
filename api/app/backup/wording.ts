import { dayInIndia, timeInIndia } from '#shared/domain/calendar.ts';
import type { TableTotals } from '#api/platform/db/read-table.ts';
import { lostFilesOf, type Verified } from './verify.ts';

export const counted = (count: number, thing: string) =>
  `${count.toLocaleString('en-IN')} ${thing}${count === 1 ? '' : 's'}`;

export function sizeOf(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} KB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** India's time, to the second, so that backups sort in order. */
export const timeInName = (now: number) =>
  `${dayInIndia(now)}-${timeInIndia(now).replace(':', '')}${new Date(now).toISOString().slice(17, 19)}`;

export function describeTables(tables: TableTotals[]): string {
  const members = tables.find(({ name }) => name === 'members')?.rows ?? 0;
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${counted(members, 'member')}, ${counted(rows, 'row')} in ${counted(tables.length, 'table')}`;
}

export function describeBackup({ takenAt, tables, files }: Verified): string {
  const when = `${dayInIndia(takenAt)} ${timeInIndia(takenAt)} IST`;
  return `The site as of ${when}: ${describeTables(tables)}, ${counted(files, 'file')}.`;
}

/** `undefined` if every file is there and opens. */
export function describeLostFiles(backup: Verified): string | undefined {
  const { missingFiles, damagedFiles, examples } = backup;
  if (lostFilesOf(backup) === 0) return undefined;
  return `The backup lacks ${counted(lostFilesOf(backup), 'file')} that the site had already lost (${missingFiles} missing, ${damagedFiles} damaged), such as ${examples.join(', ')}.`;
}

export const describeLeftOut = (names: string[]) =>
  names.length > 0 ? [`Warning: left out, as Sobat did not make them: ${names.join(', ')}.`] : [];
