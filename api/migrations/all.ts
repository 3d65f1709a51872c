import type { Migrations } from '#api/platform/db/migrate.ts';
import { up as platform } from './001-platform.ts';
import { up as members } from './002-members.ts';
import { up as access } from './003-access.ts';
import { up as search } from './004-search.ts';
import { up as browsing } from './005-browsing.ts';
import { up as office } from './006-office.ts';

/**
 * In order. A released migration is never edited: add another.
 * Instants are epoch milliseconds in a bigint, days are text, money is paise, JSON is text.
 */
export const migrations: Migrations = {
  '001-platform': platform,
  '002-members': members,
  '003-access': access,
  '004-search': search,
  '005-browsing': browsing,
  '006-office': office,
};
