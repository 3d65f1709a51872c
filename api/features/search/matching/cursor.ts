import { openCursor, sealCursor } from '#api/platform/http/sealed-cursor.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Place } from './rank.ts';

/** `asOf` is the time of the first page, so that birthdays move no one between pages. */
type Cursor = Place & { asOf: number };

export const writeCursor = (scope: Scope, { asOf, rank, memberId }: Cursor) =>
  sealCursor(scope, 'matches', [asOf, rank, memberId]);

export function readCursor(scope: Scope, cursor: string): Cursor {
  const [asOf = 0, rank = 0, memberId = 0] = openCursor(scope, 'matches', cursor);
  return { asOf, rank, memberId };
}
