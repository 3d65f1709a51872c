import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import type { MemberFields } from '#api/features/members/model.ts';
import { linkByTraits } from './former-accounts.ts';
import { MemberMark } from './tables.ts';
import { noteTextFlags } from './texts.ts';
import { familyTrait, markOf, nameTraits } from './traits.ts';
import { familyPhonesOf } from '#api/features/members/numbers.ts';

function marksOf(member: MemberFields) {
  const traits = [...nameTraits(member), ...familyPhonesOf(member).map(familyTrait)];
  return [...new Set(traits.map(markOf))].map((mark) => ({ mark, memberId: member.id }));
}

/** After any change to members' details, while they are locked. */
export async function indexDetails(tx: Tx, ...members: MemberFields[]): Promise<void> {
  const ids = members.map(({ id }) => id);
  await MemberMark.query(tx.db).whereIn('memberId', ids).delete();
  await insertMany(tx.db, MemberMark.tableName, members.flatMap(marksOf));
  await noteTextFlags(tx, members);
  await linkByTraits(tx, ...members);
}
