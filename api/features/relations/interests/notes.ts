import type { Note } from '#shared/contracts/records/message.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Interest } from '../browsing/pairs.ts';
import type { Member } from '#api/features/members/model.ts';
import { asksForMoney } from '../messages/asks-for-money.ts';

export const notePurpose = ({ byId, memberId }: Pick<Interest, 'byId' | 'memberId'>) =>
  `interest ${byId} ${memberId}`;

export const noteOf = ({ vault }: Scope, interest: Interest) =>
  interest.note && vault.openText(interest.note, notePurpose(interest));

export function presentNote(scope: Scope, reader: Member, interest: Interest): Note | null {
  const text = noteOf(scope, interest);
  return text ? { text, asksForMoney: interest.byId !== reader.id && asksForMoney(text) } : null;
}
