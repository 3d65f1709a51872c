import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

/** A condition that compares byte for byte. No character of `pieces` is special. */
export function containsAny(db: Knex, column: string, pieces: string[]): Knex.Raw {
  // MySQL searches bytes several times faster than it searches text.
  const test = isMysql(db) ? 'instr(cast(?? as binary), ?) > 0' : 'instr(??, ?) > 0';
  return db.raw(
    `(${pieces.map(() => test).join(' or ')})`,
    pieces.flatMap((piece) => [column, piece]),
  );
}
