import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, publicId } from './columns.ts';

export const up = (db: Knex) =>
  createTables(db, {
    members(table) {
      table.increments('id');
      publicId(table);
      table.string('mobileNumber', 10).unique();
      table.string('email', 254).notNullable().unique();
      table.string('passwordHash', 255);
      table.string('language', 8).notNullable();
      table.bigInteger('joinedAt').notNullable();
      table.string('joinedFrom', 64);
      table.bigInteger('declaredAt');
      table.bigInteger('emailConfirmedAt');
      table.bigInteger('phoneConfirmedAt');
      table.integer('wrongCodes').notNullable();
      table.bigInteger('activeAt').notNullable();

      table.bigInteger('paidSince');
      table.bigInteger('paidUntil');
      table.string('status', 8);
      table.tinyint('stage').notNullable();
      table.integer('version').notNullable();
      table.bigInteger('submittedAt');
      table.bigInteger('approvedAt');
      table.text('rejection');
      table.bigInteger('suspendedAt');
      table.text('suspensionReason');
      table.bigInteger('pausedAt');

      table.text('details').notNullable();
      table.text('lookingFor');
      table.text('photos').notNullable();
      table.text('shownPhotos').notNullable();
      table.bigInteger('photosSubmittedAt');
      table.text('photoRejection');
      table.string('photoVisibility', 20).notNullable();
      table.string('documentFront', 24);
      table.string('documentBack', 24);
      table.string('documentType', 20);

      table.string('nameKey', 130).notNullable();
      table.string('gender', 8).notNullable();
      table.string('dateOfBirth', 10).notNullable();
      table.string('marriageStatus', 12).notNullable();
      table.string('educationKey', 100).notNullable();
      table.string('occupationKey', 100).notNullable();
      table.integer('income').notNullable();
      table.smallint('height').notNullable();
      table.string('cityKey', 100).notNullable();
      table.string('state', 60).notNullable();

      table.index(['status', 'submittedAt']);
      table.index(['status', 'joinedAt']);
      table.index(['status', 'nameKey']);
      table.index(['joinedAt']);
      table.index(['stage', 'joinedAt']);
      table.index(['photosSubmittedAt']);
    },
    files(table) {
      table.increments('id');
      publicId(table);
      memberId(table).index();
      table.string('type', 20).notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('unusedSince').index();
    },
    payments(table) {
      table.increments('id');
      table.string('orderId', 63).notNullable().unique();
      looseId(table, 'memberId').notNullable().index();
      looseId(table, 'openFor').unique();
      table.integer('amountPaise').notNullable();
      table.string('state', 12).notNullable();
      table.text('checkoutUrl');
      table.string('transactionId', 100);
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('expiresAt').notNullable();
      table.bigInteger('completedAt');
      table.index(['state', 'completedAt', 'amountPaise']);
    },
    sealed_members(table) {
      looseId(table, 'memberId').primary();
      table.text('record', 'mediumtext').notNullable();
      table.bigInteger('deletedAt').notNullable().index();
    },
  });
