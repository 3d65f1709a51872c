import type { SearchSort } from '#shared/profile/search.ts';
import { openCursor, sealCursor } from '#api/platform/http/sealed-cursor.ts';
import type { Scope } from '#api/platform/services.ts';

/** A place in a search's order. The id breaks ties, so that no one repeats or is skipped. */
export interface Position {
  band: number;
  /** When the member was approved or last active, which other members may not know. */
  at: number;
  memberId: number;
}

export const writeCursor = (scope: Scope, sort: SearchSort, { band, at, memberId }: Position) =>
  sealCursor(scope, sort, [band, at, memberId]);

export function readCursor(scope: Scope, sort: SearchSort, cursor: string): Position {
  const [band = 0, at = 0, memberId = 0] = openCursor(scope, sort, cursor);
  return { band, at, memberId };
}
