import type { Tx } from '#api/platform/services.ts';
import { endMemberSessions } from '../access/member-sessions.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { changeMember } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { revokeTokens } from './mailed-tokens.ts';

export async function setPassword(tx: Tx, member: Member, passwordHash: string): Promise<Member> {
  await revokeTokens(tx, member, 'recovery', 'invitation');
  await endMemberSessions(tx, member.id);
  await recordEvent(tx, member, 'passwordChanged', member);
  if (member.passwordHash !== null) await tell(tx, member, { kind: 'passwordChanged' });
  return changeMember(tx, member, { passwordHash });
}
