import { invalidField } from '#api/platform/http/api-error.ts';

/** A place in a list that runs newest first. The id breaks ties. */
export interface Position {
  createdAt: number;
  id: number;
}

export const writePosition = ({ createdAt, id }: Position) =>
  Buffer.from(`${createdAt}.${id}`).toString('base64url');

export function readPosition(text: string, field: string): Position {
  const parts = /^(\d{1,15})\.(\d{1,15})$/.exec(Buffer.from(text, 'base64url').toString());
  if (!parts) throw invalidField(field, 'invalid');
  return { createdAt: Number(parts[1]), id: Number(parts[2]) };
}

export function whereOlder(
  query: { whereRaw(sql: string, values: (string | number)[]): unknown },
  idColumn: string,
  than: Position,
  timeColumn = 'createdAt',
): void {
  const time = [timeColumn, than.createdAt];
  query.whereRaw('?? <= ? and (?? < ? or ?? < ?)', [...time, ...time, idColumn, than.id]);
}

/** Makes a page from rows that were read with a limit of one more than its size. */
export function cutPage<Row>(rows: Row[], size: number, positionOf: (row: Row) => Position) {
  const page = rows.slice(0, size);
  const last = rows.length > size ? page.at(-1) : undefined;
  return { page, nextCursor: last ? writePosition(positionOf(last)) : null };
}
