import { insertMany } from '#api/platform/db/insert-many.ts';
import type { Tx } from '#api/platform/services.ts';
import type { MemberFields } from '../members/model.ts';
import { memberMarks } from './tables.ts';
import { noteTextFlags } from './texts.ts';
import { familyNumbers, familyTrait, markOf, nameTraits } from './traits.ts';

/** After any change to a member's details, while the member is locked. */
export async function indexDetails(tx: Tx, member: MemberFields): Promise<void> {
  const traits = [...nameTraits(member), ...familyNumbers(member).map(familyTrait)];
  const rows = [...new Set(traits.map(markOf))].map((mark) => ({ mark, memberId: member.id }));
  await memberMarks(tx).where({ memberId: member.id }).delete();
  await insertMany(tx.db, 'member_marks', rows);
  await noteTextFlags(tx, member);
}
