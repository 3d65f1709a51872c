import type { Knex } from 'knex';
import { latinDigits } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { whereStartsWith } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { membersWithWord, NameTerm, searchWords } from '../members/name-terms.ts';

// Staff have one search box. The text's shape decides what it is matched against.

type Condition = (members: Knex.QueryBuilder) => void;

/** A number abroad is also found without its country code. Only such numbers' index is read. */
function orEndingAbroad(members: Knex.QueryBuilder, digits: string) {
  if (!/^\d{8,}$/.test(digits)) return;
  members.orWhere((abroad) => {
    whereStartsWith(abroad, 'mobileNumber', '+');
    abroad.where('mobileNumber', 'like', `%${digits.replace(/^0+/, '')}`);
  });
}

/** For an email address, a mobile number or a profile number. Anything else is a name. */
function contactCondition(typed: string): Condition | undefined {
  if (typed.includes('@')) {
    return (members) => whereStartsWith(members, 'email', typed.toLowerCase());
  }
  const mobile = parseMobile(typed);
  if (mobile.ok) {
    return (members) => {
      members.where({ mobileNumber: mobile.value });
      orEndingAbroad(members, mobile.value);
    };
  }

  const memberId = parseProfileNumber(typed);
  const digits = latinDigits(typed)
    .replace(/[ ()-]/g, '')
    .replace(/^\+91/, '');
  if (/^\+?\d+$/.test(digits)) {
    return (members) => {
      whereStartsWith(members, 'mobileNumber', digits);
      orEndingAbroad(members, digits);
      if (memberId.ok) members.orWhere({ id: memberId.value });
    };
  }
  return memberId.ok ? (members) => void members.where({ id: memberId.value }) : undefined;
}

function membersNamed(db: Knex, typed: string): Knex.QueryBuilder {
  const [first, ...others] = searchWords(typed).map((word) => membersWithWord(db, word));
  if (!first) return NameTerm.knexTable(db).select('memberId').whereIn('term', []);
  if (others.length === 0) return first;
  for (const other of others) first.whereIn('memberId', other);
  // A table of its own, so that no member's row is read until every word has matched.
  return db.select('memberId').from(first.distinct().as('named'));
}

export function whereFoundBy({ db }: Scope, members: Knex.QueryBuilder, typed: string): void {
  const condition = contactCondition(typed);
  if (condition) members.where(condition);
  else members.whereIn('id', membersNamed(db, typed));
}

/** If what was typed is one word of a name. Thousands may share it, so no member's row is read. */
export async function countLoneWord({ db }: Scope, typed: string): Promise<number | undefined> {
  const [word, ...others] = contactCondition(typed) ? [] : searchWords(typed);
  if (!word || others.length > 0) return undefined;
  const terms = membersWithWord(db, word).clearSelect();
  const [row] = (await terms.countDistinct({ members: 'memberId' })) as { members: number }[];
  return row?.members;
}
