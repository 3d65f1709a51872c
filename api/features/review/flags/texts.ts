import type { TextFlag } from '#shared/contracts/records/flags.ts';
import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { PAGE_FIELDS } from '#shared/domain/shown-fields.ts';
import { wholeGroups } from '#shared/profile/completeness.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { TextFlagRow } from './tables.ts';
import { markOf } from './traits.ts';

/** Only what other members are shown is searched. */
export function flagsInTexts({ details }: MemberFields): TextFlag[] {
  const groups: Record<string, Record<string, unknown> | undefined> = wholeGroups(details);
  return Object.entries(PAGE_FIELDS).flatMap(([group, fields]) =>
    fields.flatMap((field) => {
      const typed = groups[group]?.[field];
      const found = typeof typed === 'string' ? contactsInText(typed) : [];
      return found.map((contact) => ({ field: `${group}.${field}`, ...contact }));
    }),
  );
}

export async function noteTextFlags(tx: Tx, members: MemberFields[]): Promise<void> {
  const clean: number[] = [];
  for (const member of members) {
    const flags = flagsInTexts(member);
    if (flags.length === 0) {
      clean.push(member.id);
      continue;
    }
    const [memberId, mark] = [member.id, markOf(JSON.stringify(flags))];
    await TextFlagRow.query(tx.db).where({ memberId }).whereNot({ mark }).delete();
    const row = { memberId, mark, foundAt: tx.now() };
    await TextFlagRow.query(tx.db).insert(row).onConflict('memberId').ignore();
  }
  await TextFlagRow.query(tx.db).whereIn('memberId', clean).delete();
}

/** Those that other members can read, and that no one has looked at. Others are on the desk. */
export const waitingTextFlags = (scope: Scope) =>
  TextFlagRow.query(scope.db)
    .whereNull('clearedAt')
    .whereExists(
      Member.query(scope.db)
        .where('members.id', scope.db.ref('text_flags.memberId'))
        .where({ status: 'ACTIVE', suspendedAt: null })
        .where('paidUntil', '>', scope.now()),
    );
