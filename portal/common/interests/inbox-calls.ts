import { mutate } from 'swr';
import type { Path } from '#shared/contracts/table.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';

const INBOX_CALLS: Path[] = [
  '/user/inbox',
  '/user/interests',
  '/user/interests/with',
  '/user/conversations',
  '/user/messages',
];

export const conversationPath = (id: string) => `/messages?${new URLSearchParams({ with: id })}`;

export const refreshInbox = () => refreshCalls(...INBOX_CALLS, '/user/counts');

/** After a block, so that no list shows the member again even while it is being fetched. */
export const forgetInbox = () =>
  mutate((key) => Array.isArray(key) && INBOX_CALLS.some((path) => path === key[0]), undefined);
