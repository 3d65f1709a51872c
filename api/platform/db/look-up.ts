import DataLoader from 'dataloader';
import type { Knex } from 'knex';
import { oncePer } from '../once-per.ts';
import { isMysql } from './dialect.ts';
import { selectRows } from './select-rows.ts';

/** MySQL compares ASCII with a column of any collation, and still uses its index. */
const MYSQL_TYPES = { number: 'bigint', ascii: 'varchar(255) character set ascii' };

/** With several statements under way, the server has answers to write while MySQL reads. */
const MOST_CALLS = 16;

type Columns<Asked> = Record<keyof Asked & string, keyof typeof MYSQL_TYPES>;

export interface LookUp<Asked> {
  /** The columns of `asked`, a table that has a row for each question. */
  asked: Columns<Asked>;
  select: string;
  /** What follows `from asked`. Tables are read in this order. */
  joins: string;
}

function statementsOf<Asked>({ asked, select, joins }: LookUp<Asked>) {
  const columns = Object.entries<keyof typeof MYSQL_TYPES>({ part: 'number', ...asked });
  const paths = columns.map(([name, type], at) => `${name} ${MYSQL_TYPES[type]} path '$[${at}]'`);
  const values = columns.map(([name], at) => `value ->> ${at} as ${name}`);
  return {
    mysql: `select straight_join asked.part, ${select}
      from json_table(?, '$[*]' columns (${paths.join()})) as asked ${joins}`,
    sqlite: `with asked as materialized (select ${values.join()} from json_each(?))
      select asked.part, ${select} from asked ${joins}`,
  };
}

/**
 * For a query that most requests run. Sending it to MySQL and planning it there cost more than its
 * rows, so calls that arrive together share one statement. Rows come in no order.
 */
export function defineLookUp<Asked, Row>(lookUp: LookUp<Asked>) {
  const statements = statementsOf(lookUp);
  const names = Object.keys(lookUp.asked) as (keyof Asked)[];

  async function answer(db: Knex, calls: readonly Asked[][]) {
    const table = calls.flatMap((questions, part) =>
      questions.map((question) => [part, ...names.map((name) => question[name])]),
    );
    const sql = isMysql(db) ? statements.mysql : statements.sqlite;
    const rows = await selectRows<Row & { part: number }>(db, sql, [JSON.stringify(table)]);
    const answers = calls.map((): (Row & { part: number })[] => []);
    for (const row of rows) answers[row.part]?.push(row);
    return answers;
  }

  const loaderOf = oncePer(
    (db: Knex) =>
      new DataLoader((calls: readonly Asked[][]) => answer(db, calls), {
        cache: false,
        maxBatchSize: MOST_CALLS,
        batchScheduleFn: setImmediate,
      }),
  );
  return async (db: Knex, questions: Asked[]) =>
    isMysql(db) ? loaderOf(db).load(questions) : (await answer(db, [questions])).flat();
}
