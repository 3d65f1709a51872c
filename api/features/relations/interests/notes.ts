import type { Note } from '#shared/contracts/records/message.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { asksForMoney } from '../messages/asks-for-money.ts';
import { noteOf, type Interest } from './model.ts';

export function presentNote(scope: Scope, reader: Member, interest: Interest): Note | null {
  const text = noteOf(scope, interest);
  return text ? { text, asksForMoney: interest.byId !== reader.id && asksForMoney(text) } : null;
}
