import type { MemberInfo } from '#shared/contracts/records/member.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';

/** A rejected member may have several things to correct, so only their own button resubmits. */
export function saveProfile(
  change: Omit<Input<'/user/updateUser'>, 'resubmit'>,
): Promise<MemberInfo> {
  return api.post('/user/updateUser', { ...change, resubmit: false });
}
