import type { Knex } from 'knex';
import { Model, QueryBuilder, type ModelClass } from 'objection';
import type { Scope, Tx } from '../services.ts';

type Column<Row> = keyof Row & string;

/** How a table's rows are stored, and what a change of key, a backup and a restore do with them. */
interface Storing<Row> {
  /** The primary key, unless it is `id`. */
  key?: Column<Row>[];
  json?: Column<Row>[];
  /** Each column of values from `vault.sealText`, with the purpose that it is sealed for. */
  sealed?: Partial<Record<Column<Row>, (row: Row) => string>>;
  /** Columns of digests from `vault.lasting`. A JSON column holds a list of them. */
  digests?: Column<Row>[];
  /** The storage keys that a row names. A backup copies them. */
  files?: (row: Row) => string[];
  /** For tokens and claims. No backup knows which were ended since, so a restore ends them all. */
  onRestore?: 'empty' | ((tx: Tx) => PromiseLike<unknown>);
}

/** Named parts of `data.json`. */
export type Parts = Record<string, unknown>;

interface PurgedMember {
  memberId: number;
  email: string | null;
  deletedAt: number;
}

/** What members get of a table, what a legal hold shows, and what becomes of a deleted one's rows. */
interface Privacy<Row> {
  /** `member` is the whole row of `members`. Give nothing that is another member's. */
  download?(scope: Scope, member: { id: number }): Promise<Parts>;
  /** In place of `download`: why the rows are left out, or where else they come out. */
  noDownload?: string;
  /** The parts of the download that a hold shows: whole, or these fields of each row. */
  evidence?: Record<string, true | string[]>;
  /** What a hold shows besides, from rows that outlive the account. */
  officeEvidence?: (scope: Scope, memberId: number) => Promise<Parts>;

  /** Foreign keys that delete the row along with the one that they point at. */
  cascade?: Column<Row>[];
  /** Runs just before the member's row is deleted. */
  onDelete?: (tx: Tx, memberId: number) => PromiseLike<unknown>;
  /** The purge deletes the rows that have the member's id in any of these. */
  purgeBy?: Column<Row>[];
  onPurge?: (tx: Tx, member: PurgedMember) => PromiseLike<unknown>;
  /** Erases what a purged member said of others. It runs again when a hold on one of those ends. */
  forgetAuthor?: (tx: Tx, memberId: number) => PromiseLike<unknown>;
  /** How long the rows are kept, where no cascade or purge removes them. */
  retention?: string;
}

/** Two records of one person, both locked. `goneId` is about to be deleted. */
export interface Merge {
  keptId: number;
  goneId: number;
}

/** What becomes of the rows when an owner merges two records of one person. */
interface Merging<Row> {
  /**
   * The columns in which the kept record's id takes the place of the other's. A row stays behind,
   * and goes as on deletion, if it links the two records or would repeat a unique key.
   */
  movedByMerge?: Column<Row>[];
  /** Runs before any row is moved, for a table that must choose between two rows or combine them. */
  onMerge?: (tx: Tx, merge: Merge) => PromiseLike<unknown>;
}

type Rules<Row> = Storing<Row> & Privacy<Row> & Merging<Row> & { aboutMembers?: false };

/** A table as the code that handles them all sees it. */
export interface AnyTable {
  tableName: string;
  rules: Rules<Record<string, never>> & { key: string[] };
  knexTable(db: Knex): Knex.QueryBuilder;
}

export type Table<Row extends object> = ModelClass<Model & Row> &
  Pick<AnyTable, 'rules'> & {
    /** For unions, index hints, search's hot path, and the helpers that build on those. */
    knexTable(db: Knex): Knex.QueryBuilder<Row, Row[]>;
  };

declare module 'objection' {
  // oxlint-disable-next-line no-unused-vars -- a merged declaration must repeat the parameters
  interface QueryBuilder<M extends Model, R = M[], X = unknown> {
    pluck<C extends keyof M & string>(column: C): Promise<M[C][]>;
  }
}

class PluckingQuery extends QueryBuilder<Model> {
  override async pluck<C extends Column<Model>>(column: C) {
    const rows = await this.clone().select(column);
    return rows.map((row) => row[column]);
  }
}

/** The one declaration of a table: its model, and its rules. List it in api/app/tables.ts. */
export function defineTable<Row extends object>(
  name: string,
  given: Rules<NoInfer<Row>>,
): Table<Row> {
  const rules = { key: ['id'], ...given };
  return class extends Model {
    static override tableName = name;
    static override idColumn = rules.key.length === 1 ? rules.key.join() : rules.key;
    static override jsonAttributes = rules.json ?? [];
    static override useLimitInFirst = true;
    static override QueryBuilder = PluckingQuery as typeof QueryBuilder;
    static rules = rules;
    static knexTable = (db: Knex) => db(name);
  } as unknown as Table<Row>;
}
