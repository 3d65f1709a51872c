import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';

export const up = (db: Knex) =>
  addColumns(db, 'members', {
    contactVisibility: (table, name) =>
      table.string(name, 20).notNullable().defaultTo('approvedMembers'),
    digest: (table, name) => table.string(name, 8).notNullable().defaultTo('weekly'),
    viewsHiddenAt: (table, name) => table.bigInteger(name),
    marriedAt: (table, name) => table.bigInteger(name),
    photosHiddenAt: (table, name) => table.bigInteger(name),
    verification: (table, name) => table.text(name),
    documentErasedAt: (table, name) => table.bigInteger(name),
  });
