import { startMemberSession } from '#api/features/access/member-sessions.ts';
import type { MemberChange } from '#api/features/members/store.ts';
import { listed } from './listed.ts';
import type { TestSite } from './test-site.ts';

/** A signed-in, approved member, made quickly. Pass `her.ref` to a call that takes a `userId`. */
export async function signedIn(
  site: TestSite,
  gender: 'Female' | 'Male' | 'other',
  change: MemberChange = {},
) {
  const row = await listed(site, { gender }, change);
  const token = await startMemberSession(site.app, row.id, 'test');
  return { ...site.as(token), row, id: row.publicId, ref: { userId: row.publicId } };
}

export type SignedIn = Awaited<ReturnType<typeof signedIn>>;

export async function introduce(sender: SignedIn, receiver: SignedIn, note?: string) {
  await sender.must('/user/interests/send', { ...receiver.ref, note });
  await receiver.must('/user/interests/accept', sender.ref);
}

let written = 0;

export const write = (from: SignedIn, to: SignedIn, text: string) =>
  from.must('/user/messages/send', { ...to.ref, text, clientId: `message-${++written}` });
