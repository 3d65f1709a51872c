import { MOST_CANDIDATES } from '#shared/domain/family.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { DeletedMember } from './deleted.ts';
import type { Member } from './model.ts';
import { NO_SIGN_IN, sharesSignIn, signInIds, signInOf } from './sign-in.ts';
import { changeMember, lockMembers, membersByIds, type MemberChange } from './store.ts';

/** As many ids as the column holds. The oldest are forgotten. */
const MOST_SIBLINGS = 20;

const oldestFirst = (members: Member[]) => members.sort((one, other) => one.id - other.id);

/** All the candidates on the member's sign-in. */
export const candidatesOf = async (scope: Scope, member: Member) =>
  oldestFirst([member, ...(await membersByIds(scope, member.sharesWith))]);

/** `member` must be locked, which already keeps anyone from joining or leaving. */
export const lockCandidates = async (tx: Tx, member: Member) =>
  oldestFirst([member, ...(await lockMembers(tx, member.sharesWith))]);

/** Makes a change of each candidate's own columns, and returns `member` as they are afterwards. */
export async function changeCandidates(
  tx: Tx,
  member: Member,
  changeOf: (candidate: Member) => MemberChange,
): Promise<Member> {
  for (const other of await lockMembers(tx, member.sharesWith))
    await changeMember(tx, other, changeOf(other));
  return changeMember(tx, member, changeOf(member));
}

/** A suspension also counts once its member has moved to another number or been deleted. */
export async function requireRoomOnSignIn(tx: Tx, host: Member): Promise<void> {
  if (signInIds(host).length >= MOST_CANDIDATES)
    throw new ApiError('TOO_MANY_CANDIDATES', { values: { most: MOST_CANDIDATES } });
  const family = [host, ...(await lockMembers(tx, host.siblingIds))];
  const banned = DeletedMember.query(tx.db).findByIds(host.siblingIds).whereNotNull('bannedAt');
  if (family.some(({ suspendedAt }) => suspendedAt !== null) || (await banned.resultSize()) > 0)
    throw new ApiError('FAMILY_SUSPENDED');
}

const withSiblings = ({ id, siblingIds }: Member, more: number[]) =>
  [...new Set([...siblingIds.filter((each) => !more.includes(each)), ...more])]
    .filter((each) => each !== id)
    .slice(-MOST_SIBLINGS);

/** Puts a member who shares no sign-in on that of `host`. Both must be locked. */
export async function joinSignIn(tx: Tx, member: Member, host: Member): Promise<Member> {
  const sharers = [...signInIds(host), member.id].sort((one, other) => one - other);
  const moved = host.siblingIds.filter((id) => !sharers.includes(id));
  const family = await lockMembers(tx, [...moved, ...signInIds(host)]);
  const siblingIds = [...family.map(({ id }) => id).filter((id) => moved.includes(id)), ...sharers];
  const placeOf = (each: Member): MemberChange => ({
    siblingIds: withSiblings(each, siblingIds),
    ...(sharers.includes(each.id) && { sharesWith: sharers.filter((id) => id !== each.id) }),
  });
  for (const each of family) await changeMember(tx, each, placeOf(each));
  return changeMember(tx, member, { ...signInOf(host), ...placeOf(member), seat: member.id });
}

/** Leaves the sign-in to the other candidates, and the locked member with none. */
export async function leaveSignIn(tx: Tx, member: Member): Promise<Member> {
  if (!sharesSignIn(member)) return member;
  const others = await lockMembers(tx, member.sharesWith);
  const alone = await changeMember(tx, member, { ...NO_SIGN_IN, sharesWith: [], seat: 0 });
  for (const other of others) {
    await changeMember(tx, other, {
      sharesWith: other.sharesWith.filter((id) => id !== member.id),
      seat: member.seat === 0 && other === others[0] ? 0 : other.seat,
    });
  }
  return alone;
}
