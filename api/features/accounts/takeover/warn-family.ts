import type { Tx } from '#api/platform/services.ts';
import type { Contacts } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import { tell } from '#api/features/notifications/tell.ts';

/** If a code is in the wrong hands, this is how the real family hears of it. */
export async function warnFamily(
  tx: Tx,
  member: Member,
  { phones, email }: Contacts,
  kind: 'officeCodeMade' | 'openedByOffice',
): Promise<void> {
  await tell(
    tx,
    { id: member.id, language: member.language, email, formerPhones: phones },
    { kind },
  );
}
