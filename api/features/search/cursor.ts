import { invalidField } from '#api/platform/http/api-error.ts';

/** A place in a search's order. The id breaks ties, so that no one repeats or is skipped. */
export interface Position {
  band: number;
  at: number;
  memberId: number;
}

export const writeCursor = ({ band, at, memberId }: Position) =>
  Buffer.from(`${band}.${at}.${memberId}`).toString('base64url');

export function readCursor(cursor: string): Position {
  const parts = /^(\d)\.(\d{1,15})\.(\d{1,10})$/.exec(Buffer.from(cursor, 'base64url').toString());
  if (!parts) throw invalidField('cursor', 'invalid');
  return { band: Number(parts[1]), at: Number(parts[2]), memberId: Number(parts[3]) };
}
