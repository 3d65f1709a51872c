import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';

export const up = (db: Knex) => createTables(db, {});
