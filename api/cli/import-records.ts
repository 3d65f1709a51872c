import { dayInIndia, timeInIndia } from '#shared/domain/calendar.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { latestImports } from '#api/features/import/import-record.ts';
import { undoImport } from '#api/features/import/undo.ts';
import { ImportRecord } from '#api/features/members/imports.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import { say } from './terminal.ts';

export async function listImports(scope: Scope): Promise<void> {
  const imports = await latestImports(scope);
  if (imports.length === 0) say('No import is on record.');
  for (const { id, at, by, fileName, added, updated, undone } of imports) {
    const when = [dayInIndia, timeInIndia].map((part) => part(Date.parse(at))).join(' ');
    const counts = `added ${added}, updated ${updated}, undone ${undone}`;
    say([id, when, by ?? 'command', cleanText(fileName ?? ''), counts].join('  '));
  }
}

export async function undo(scope: Scope, publicId: string): Promise<void> {
  if (!(await ImportRecord.query(scope.db).findOne({ publicId }))) {
    throw new OperatorError(`There is no import ${publicId}. --list shows them.`);
  }
  const t = textsIn('en');
  const total = { removed: 0, restored: 0, left: 0 };
  for (let after: number | null = 0; after !== null;) {
    const { removed, restored, left, next } = await undoImport(scope, 'system', publicId, after);
    for (const { profileNumber, fullName, reason } of left) {
      say(`${profileNumber} ${fullName ?? ''}: ${t(`import-problems:left.${reason}`)}`);
    }
    total.removed += removed;
    total.restored += restored;
    total.left += left.length;
    after = next;
  }
  say(`Removed: ${total.removed}\nPut back as they were: ${total.restored}\nLeft: ${total.left}`);
}
