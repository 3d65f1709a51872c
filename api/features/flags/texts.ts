import type { TextFlag } from '#shared/contracts/records/flags.ts';
import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { PAGE_FIELDS } from '#shared/domain/shown-fields.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { MemberFields } from '../members/model.ts';
import { textFlags } from './tables.ts';
import { markOf } from './traits.ts';

/** Only what other members are shown is searched. */
export function flagsInTexts({ details }: MemberFields): TextFlag[] {
  const groups: Record<string, Record<string, unknown> | undefined> = details;
  return Object.entries(PAGE_FIELDS).flatMap(([group, fields]) =>
    fields.flatMap((field) => {
      const typed = groups[group]?.[field];
      const found = typeof typed === 'string' ? contactsInText(typed) : [];
      return found.map((contact) => ({ field: `${group}.${field}`, ...contact }));
    }),
  );
}

/** The member must be locked. */
export async function noteTextFlags(tx: Tx, member: MemberFields): Promise<void> {
  const flags = flagsInTexts(member);
  const own = { memberId: member.id };
  const mark = markOf(JSON.stringify(flags));
  await textFlags(tx).where(own).whereNot({ mark }).delete();
  if (flags.length === 0) return;
  await textFlags(tx)
    .insert({ ...own, mark, foundAt: tx.now() })
    .onConflict('memberId')
    .merge(['mark']);
}

/** Those that other members can read, and that no one has looked at. Others are on the desk. */
export const waitingTextFlags = (scope: Scope) =>
  textFlags(scope)
    .whereNull('clearedAt')
    .whereExists(
      scope
        .db('members')
        .where('members.id', scope.db.ref('text_flags.memberId'))
        .where({ status: 'ACTIVE', suspendedAt: null })
        .where('paidUntil', '>', scope.now()),
    );
