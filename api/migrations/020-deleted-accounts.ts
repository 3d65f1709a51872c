import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId } from './columns.ts';

/**
 * `byId` is a living member and `memberId` a deleted one. `byId` has no foreign key, or deleting
 * one account would lock everyone who ever met it.
 */
function keptPair(table: Knex.CreateTableBuilder) {
  looseId(table, 'byId').notNullable();
  looseId(table, 'memberId').notNullable().index();
  table.bigInteger('createdAt').notNullable();
}

/** What outlives a deleted account. A routine catches up on those with no `publicId`. */
export async function up(db: Knex): Promise<void> {
  await createTables(db, {
    kept_blocks(table) {
      keptPair(table);
      looseId(table, 'inheritedFrom').index();
      table.primary(['byId', 'memberId']);
    },
    kept_contacts(table) {
      keptPair(table);
      table.bigInteger('dealtAt');
      table.bigInteger('lastAt');
      table.integer('lastSeq');
      table.primary(['byId', 'memberId']);
      table.index(['createdAt']);
    },
    kept_messages(table) {
      keptPair(table);
      looseId(table, 'lowId').notNullable();
      looseId(table, 'highId').notNullable();
      table.integer('seq').notNullable();
      looseId(table, 'senderId').notNullable();
      table.string('clientId', 64);
      table.text('text').notNullable();
      table.primary(['lowId', 'highId', 'seq']);
      table.index(['byId']);
    },
    former_accounts(table) {
      looseId(table, 'memberId').notNullable();
      looseId(table, 'formerId').notNullable().index();
      table.string('likeness', 30).notNullable();
      table.primary(['memberId', 'formerId', 'likeness']);
    },
  });
  await addColumns(db, 'sealed_members', {
    publicId: (table, name) => table.string(name, 24),
    bannedAt: (table, name) => table.bigInteger(name),
  });
  await addColumns(db, 'blocks', {
    inheritedFrom: (table, name) => table.integer(name).unsigned(),
  });
  await setIndexes(db, 'sealed_members', { sealed_members_by_public_id: ['publicId'] });
  await setIndexes(db, 'blocks', { blocks_inherited: ['inheritedFrom'] });
  await setIndexes(db, 'photo_requests', { photo_requests_newest: ['memberId', 'createdAt'] });
  // Until now only a suspended member left marks.
  await db('sealed_members')
    .whereNull('publicId')
    .whereIn('memberId', db('banned_marks').select('memberId'))
    .update({ bannedAt: db.ref('deletedAt') });
}
